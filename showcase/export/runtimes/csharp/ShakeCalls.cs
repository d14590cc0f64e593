// What becomes of a call of Play or Sustain.

namespace Shake
{
    // In here they come before a game's own names.
    using global::System;
    using global::System.Collections.Generic;

    public partial class Shaker
    {
        // Their arguments. An adapter that knows a third dimension adds the object's own two.
        internal struct Call
        {
            public string Name;
            public object On;
            public Point? At, Direction, ObjectPlace, ObjectDirection;
            public double Strength, Rate;
            public double? Duration;
            public long? Seed;
            public bool Unscaled;
        }

        internal Handle Play(Call call)
        {
            Stack views = LookUp(call.Name);
            Cause cause = CauseOf(views.Preset, call), own = cause;
            var held = new List<List<Play>>(2);
            // One-shots that were played in a pause would all fire together on resume.
            if (views.ReportsLoss() || (Paused && !views.Preset.Lasts))
                return new Handle(held, this);
            Body body = call.On == null ? null : BodyOf(call.On) ?? new Body(call.On, cause.Number);
            Stack its = Has(views, Part.Object) ? body?.StackFor(views) : null;
            bool isNew = (its ?? views).GoingOn == null;
            cause.Freshness = isNew ? Admit(views, cause.Strength * cause.Nearness) : 1;
            if (body != null) own = AsMetByObject(cause, call);
            if (its != null)
            {
                held.Add(StartOrSteer(its, own));
                cause.Number = held[0][0].Cause.Number;
            }
            if ((body == null || Has(views, Part.View)) && (isNew || views.GoingOn != null))
                held.Add(StartOrSteer(view.StackFor(views), cause));
            var handle = new Handle(held, this);
            if (its != null) TakeOn(body, views.Preset.Lasts ? handle : null);
            NotePlay(handle.Number, call, cause, body?.Number, own.Aim);
            return handle;
        }

        internal Handle Sustain(Call call)
        {
            if (call.Direction.HasValue) Check.Finite("direction", call.Direction.Value);
            Handle handle = sustaining.Find(call.Name, call.On);
            if (handle == null) handle = Play(call);
            else handle.Set(call.Strength, call.Rate, call.At);
            sustaining.Renew(call.Name, call.On, handle);
            return handle;
        }

        static bool Has(Stack stack, Part part) =>
            Array.Exists(stack.Preset.Layers, layer => layer.IsIn(part));

        Cause CauseOf(Preset preset, Call call)
        {
            var cause = new Cause
            {
                Strength = Check.NonNegative("strength", call.Strength),
                Rate = Check.NonNegative("rate", call.Rate),
                Duration = call.Duration.HasValue
                    ? Check.NonNegative("duration", call.Duration.Value)
                    : double.PositiveInfinity,
                At = call.At,
                Nearness = 1,
                Unscaled = call.Unscaled,
                Part = call.On == null ? Part.Alone : Part.View,
            };
            Point? aim = null;
            if (call.Direction.HasValue)
                aim = Maths.Unit(Check.Finite("direction", call.Direction.Value));
            if (call.At.HasValue)
            {
                Point way = Maths.Between(Check.Finite("at", call.At.Value), listener);
                Falloff falloff = preset.Falloff;
                aim = aim ?? Maths.Unit(way);
                if (falloff != null)
                {
                    cause.Nearness = falloff.NearnessAt(Maths.Length(way));
                    cause.Arrival = Math.Min(Maths.Length(way), falloff.Far) / falloff.Speed;
                }
            }
            cause.Aim = InView(aim);
            cause.Seed = unchecked((ulong?)call.Seed) ?? Maths.Mix(baseSeed, unseededPlays++);
            cause.Number = calls++;
            return cause;
        }

        Point InView(Point? aim) => aim.HasValue ? ToView(aim.Value) : new Point(1, 0);

        // Distance weakens only the view's layers.
        Cause AsMetByObject(Cause cause, Call call)
        {
            Point? way = call.ObjectDirection;
            bool isAimed = call.Direction.HasValue && Maths.Unit(call.Direction.Value).HasValue;
            if (!isAimed && call.At.HasValue && call.ObjectPlace.HasValue)
                way = way ?? Maths.Between(call.At.Value, call.ObjectPlace.Value);
            if (way.HasValue) cause.Aim = InView(Maths.Unit(way.Value));
            cause.Part = Part.Object;
            cause.At = null;
            cause.Nearness = 1;
            cause.Arrival = 0;
            return cause;
        }

        // What a call does once: it tires its preset, and it freezes. Returns the freshness it met.
        double Admit(Stack stack, double size)
        {
            double freshness = stack.Freshness;
            if (stack.Preset.Fatigue != null)
            {
                stack.Freshness *= 1 - stack.Preset.Fatigue.Drop * Math.Min(size, 1);
                if (!tired.Contains(stack)) tired.Add(stack);
            }
            double seconds = stack.Preset.HitStop * Math.Min(size * freshness, 1) * hitStopScale;
            if (!Paused) freeze.Start(seconds);
            return freshness;
        }

        List<Play> StartOrSteer(Stack stack, Cause cause)
        {
            Play goingOn = stack.GoingOn;
            goingOn?.SteerTo(cause, listener);
            return goingOn == null ? stack.Start(cause) : new List<Play>(1) { goingOn };
        }

        void TakeOn(Body body, Handle lasting)
        {
            if (BodyOf(body.Thing) == null) bodies.Add(objects[body.Thing] = body);
            if (lasting != null) body.Keep(lasting);
        }
    }
}
