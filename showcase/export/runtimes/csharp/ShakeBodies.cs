// What is shaken: the view, and each object that is played on.

namespace Shake
{
    // In here they come before a game's own names.
    using global::System.Collections.Generic;
    using global::System.Runtime.CompilerServices;

    public partial class Shaker
    {
        // These are nested, since a new name in the namespace could clash with one of a game's.

        // A call with no object makes one play. One with an object makes up to two.
        internal enum Part { Alone, View, Object }

        sealed class Body
        {
            public readonly List<Stack> Stacks = new List<Stack>(); // only those that are playing
            public readonly object Thing;
            public readonly long? Number; // by which a log knows an object

            // The calls that would outlast their object.
            readonly List<Handle> lasting = new List<Handle>();

            public Body(object thing, long? number) { Thing = thing; Number = number; }

            public bool Active => Stacks.Exists(stack => stack.Plays.Exists(play => !play.Over));

            public Stack StackLike(Stack views) =>
                Stacks.Find(stack => stack.Preset.Name == views.Preset.Name);

            public Stack StackFor(Stack views)
            {
                if (StackLike(views) == null) Stacks.Add(Thing == null ? views : views.Twin());
                return StackLike(views);
            }

            public void Advance(double dt, double timeScale, Point listener)
            {
                for (int i = Stacks.Count - 1; i >= 0; i--)
                {
                    foreach (Play play in Stacks[i].Plays)
                        if (play.Sustained) play.HearFrom(listener, Glide.Time);
                    Stacks[i].Advance(dt, timeScale);
                    if (Stacks[i].Plays.Count == 0) Stacks.RemoveAt(i);
                }
            }

            public Offset Sum(Gains gains)
            {
                var sum = new Offset();
                foreach (Stack stack in Stacks)
                    foreach (Play play in stack.Plays) sum += play.Sample(gains);
                return sum;
            }

            public void Keep(Handle handle)
            {
                lasting.RemoveAll(each => !each.Active || each.Number == handle.Number);
                lasting.Add(handle);
            }

            // Its object is gone. What was sustained on it must not go on shaking the view.
            public void Drop()
            {
                lasting.ForEach(handle => handle.Stop());
                End();
            }

            public void End()
            {
                foreach (Stack stack in Stacks) stack.Plays.ForEach(play => play.End());
            }
        }

        // Objects are told apart by what they are, whatever their Equals says.
        sealed class ByIdentity : IEqualityComparer<object>
        {
            public static readonly ByIdentity Comparer = new ByIdentity();

            bool IEqualityComparer<object>.Equals(object one, object other) => one == other;

            public int GetHashCode(object thing) => RuntimeHelpers.GetHashCode(thing);
        }
    }
}
