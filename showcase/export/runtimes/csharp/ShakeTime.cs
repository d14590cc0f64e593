// Hit-stop, and the plays that Sustain keeps going. Both run on the game's real time.

namespace Shake
{
    // In here they come before a game's own names.
    using global::System;
    using global::System.Collections.Generic;

    public partial class Shaker
    {
        internal const double LongestFreeze = 1;
        // For so long the world moves, once a freeze has been cut at its limit.
        internal const double Respite = 0.1;

        struct Freeze
        {
            public double Left;
            double lasted; // since the world last moved
            double respite;

            // Of two that overlap, the later end wins.
            public void Start(double seconds)
            {
                if (respite > 0 || seconds <= Maths.Hair) return;
                double room = LongestFreeze - lasted;
                if (seconds > room + Maths.Hair)
                {
                    seconds = room > Maths.Hair ? room : 0;
                    respite = Respite;
                }
                Left = Math.Max(Left, seconds);
            }

            // Returns how much of dt the world gets.
            public double Advance(double dt)
            {
                double moving = dt - Left;
                if (moving <= Maths.Hair)
                {
                    Left = moving < -Maths.Hair ? -moving : 0;
                    lasted += dt;
                    return 0;
                }
                Left = lasted = 0;
                respite = respite - moving > Maths.Hair ? respite - moving : 0;
                return moving;
            }
        }

        sealed class Sustaining
        {
            const double Grace = 0.1; // seconds after the last call

            sealed class Entry
            {
                public string Name;
                public object Thing;
                public Handle Handle;
                public double Left;
                public bool IsFresh; // it was called in this frame
            }

            readonly List<Entry> entries = new List<Entry>();

            // Returns its handle, or null if it is not sustained.
            public Handle Find(string name, object thing) => EntryOf(name, thing)?.Handle;

            public void Renew(string name, object thing, Handle handle)
            {
                Entry entry = EntryOf(name, thing);
                if (entry == null)
                    entries.Add(entry = new Entry { Name = name, Thing = thing, Handle = handle });
                entry.Left = Grace;
                entry.IsFresh = true;
            }

            // None ends in the frame of its call, or one long frame would start it again.
            public double NextEnd()
            {
                double soonest = double.PositiveInfinity;
                foreach (Entry entry in entries)
                    if (!entry.IsFresh) soonest = Math.Min(soonest, entry.Left);
                return soonest;
            }

            public void Spend(double seconds, bool endsFrame)
            {
                for (int i = entries.Count - 1; i >= 0; i--)
                {
                    Entry entry = entries[i];
                    entry.Left = Math.Max(entry.Left - seconds, 0);
                    if (entry.Left <= Maths.Hair && !entry.IsFresh)
                    {
                        entries.RemoveAt(i);
                        entry.Handle.Stop();
                    }
                    if (endsFrame) entry.IsFresh = false;
                }
            }

            public void Clear() => entries.Clear();

            Entry EntryOf(string name, object thing)
            {
                foreach (Entry entry in entries)
                    if (entry.Thing == thing && entry.Name == name) return entry;
                return null;
            }
        }
    }
}
