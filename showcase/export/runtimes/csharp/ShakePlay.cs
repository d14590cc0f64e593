// The running state of one call, and the level of a trauma.

namespace Shake
{
    // In here they come before a game's own names.
    using global::System;
    using global::System.Collections.Generic;

    // What a game said in Play, and how the listener stood to it.
    struct Cause
    {
        public long Number; // of its handle, by which a log knows it
        public ulong Seed;
        public double Strength, Rate;
        public Point? At;
        public Point Aim; // a unit vector in the view
        public double Nearness; // what falloff leaves of it
        public double Freshness; // what fatigue leaves of it
        public double Arrival; // seconds until it gets here
        public bool Unscaled; // it ignores the time scale
        public double Duration; // after its arrival, it is released
        public Shaker.Part Part;
    }

    // Its motion is a closed form of its own time.
    sealed partial class Play
    {
        public readonly Cause Cause;
        public readonly Level Level; // only for the main play of trauma
        public readonly bool Sustained; // some layer of it is
        public double Time, StopAt = double.PositiveInfinity;
        public double Hidden; // seconds of its way out of view, while the engine holds it
        public bool Unscaled, Over;
        public bool Ending; // it is stopped, replaced or over
        public bool Travelling; // it restarts its preset when it arrives

        readonly List<Track> tracks;
        Falloff falloff;
        Point? at;
        Glide strength, nearness, rate;
        Glide weight = new Glide(1); // its side of a restart's crossfade
        double reading; // of its clock, at the start of the rate's glide

        public Play(Preset preset, Cause cause, List<Track> tracks, Level level = null)
        {
            Cause = cause;
            Level = level;
            Sustained = tracks.Exists(Track.IsSustained);
            Unscaled = cause.Unscaled;
            falloff = preset.Falloff;
            this.tracks = tracks;
            at = cause.At;
            strength = new Glide(cause.Strength);
            nearness = new Glide(cause.Nearness);
            rate = new Glide(cause.Rate, cause.Rate, cause.Arrival, 0);
        }

        public bool HasTracks => tracks.Count > 0;

        // What it can still reach, in whole millionths of a pixel, so that like plays are equal.
        public double Force
        {
            get
            {
                double clock = ClockAt(Time), left = 0;
                foreach (Track track in tracks) left += track.Force(clock - track.Layer.Delay);
                return Math.Round(Size * left * 1e6);
            }
        }

        // What its preset is now multiplied by, apart from a restart's crossfade.
        double Size => strength.At(Time) * nearness.At(Time) * Cause.Freshness;

        double Gain => Size * weight.At(Time) * (Level?.ScaleAt(Time) ?? 1);

        public void Advance(double dt, double timeScale)
        {
            Time += Unscaled ? dt : dt * timeScale;
            bool isReplaced = weight.Target == 0 && Time >= weight.End - Maths.Hair;
            if (isReplaced || (Level != null && !Level.Land(Time))) End();
            else if (Time >= StopAt - Maths.Hair)
            {
                double now = Time;
                Time = Math.Min(StopAt, now); // at that very moment, whatever the frame rate
                Stop();
                Time = now;
            }
            double clock = ClockAt(Time);
            for (int i = tracks.Count - 1; i >= 0; i--)
                if (tracks[i].IsOver(Time, clock - tracks[i].Layer.Delay)) Drop(i);
        }

        public Offset Sample(Gains gains)
        {
            double clock = ClockAt(Time);
            var sum = new Offset();
            foreach (Track track in tracks)
            {
                Layer layer = track.Layer;
                double level = track.LevelAt(Time, clock - layer.Delay) * gains[track.Group];
                if (level == 0) continue;
                Offset move = layer.Motion.At(track, Math.Max(clock - layer.Delay, 0));
                Point aim = layer.Aimed ? Cause.Aim : new Point(1, 0);
                double x = layer.SizeX * (move.X * aim.X - move.Y * aim.Y);
                double y = layer.SizeY * (move.X * aim.Y + move.Y * aim.X);
                sum += new Offset(x, y, layer.Roll * move.Roll, layer.Zoom * move.Zoom) * level;
            }
            if (Hidden > 0) sum *= Maths.Smoothstep(1 - Hidden / Shaker.PauseTime);
            return sum * Gain;
        }

        public void AddMotors(ref double low, ref double high, Gains gains)
        {
            foreach (Track track in tracks)
            {
                double age = ClockAt(Time) - track.Layer.Delay;
                double reach = track.LevelAt(Time, age) * track.Layer.Outline(Math.Max(age, 0));
                low += Gain * gains[track.Group] * reach * track.Layer.MotorLow;
                high += Gain * gains[track.Group] * reach * track.Layer.MotorHigh;
            }
        }

        public void SetStrength(double target, double over) =>
            strength = strength.Towards(target, Time, over);

        public void SetRate(double target, double over)
        {
            if (target == rate.Target) return;
            double start = Math.Max(Time, Cause.Arrival);
            reading = ClockAt(start);
            rate = rate.Towards(target, start, over);
        }

        public void SetPlace(Point place, Point listener, double over)
        {
            if (Level != null || Cause.Part == Shaker.Part.Object) return;
            if (at?.X == place.X && at?.Y == place.Y && at?.Z == place.Z) return;
            at = place;
            HearFrom(listener, over);
        }

        // Go on as another call of its preset asks.
        public void SteerTo(Cause cause, Point listener)
        {
            if (cause.At.HasValue) SetPlace(cause.At.Value, listener, Glide.Time);
            else nearness = nearness.Towards(1, Time, Glide.Time);
            at = cause.At;
            StopAt = Time + cause.Duration;
            SetStrength(cause.Strength, Glide.Time);
            SetRate(cause.Rate, Glide.Time);
        }

        public void HearFrom(Point listener, double over)
        {
            if (!at.HasValue || falloff == null) return;
            double distance = Maths.Length(Maths.Between(at.Value, listener));
            nearness = nearness.Towards(falloff.NearnessAt(distance), Time, over);
        }

        // Crossfade its sustained layers to these. One-shot layers finish as they began.
        public void Retune(Preset preset, List<Track> coming)
        {
            falloff = preset.Falloff;
            if (falloff == null) nearness = nearness.Towards(1, Time, Glide.Time);
            Level?.Retune(preset.Trauma, Time);
            foreach (Track track in tracks.FindAll(Track.IsSustained))
                track.Weight = new Glide(track.Weight.At(Time), 0, Time, Glide.Time);
            foreach (Track track in coming) track.Weight = new Glide(0, 1, Time, Glide.Time);
            tracks.AddRange(coming);
        }

        // `over` takes the place of each layer's release.
        public void Stop(double? over = null)
        {
            double clock = ClockAt(Time);
            Ending = true;
            Travelling = false;
            StopAt = double.PositiveInfinity;
            for (int i = tracks.Count - 1; i >= 0; i--)
            {
                Layer layer = tracks[i].Layer;
                bool unseen = clock < layer.Delay - Maths.Hair || (Time == 0 && layer.StartsAtRest);
                double release = over ?? layer.Release;
                if (unseen || release == 0) Drop(i);
                else tracks[i].Release(Time, release);
            }
            if (Level == null) return;
            Level.ForgetHits();
            if (tracks.Count == 0 || Time == 0) End(); // at time 0, none of the level shows yet
        }

        // Fade out for a restart. Returns the most of its amplitude that it can still reach.
        public double GiveWay(Play to)
        {
            Unscaled |= to.Unscaled; // or a time scale of 0 would hold it under the new one
            if (Time <= Cause.Arrival + Maths.Hair) End(); // it has not moved yet
            Ending = true;
            weight = weight.Towards(0, Time, Glide.Time);
            double most = 0;
            foreach (Track track in tracks)
                most = Math.Max(most, track.Layer.Ceiling(ClockAt(Time) - track.Layer.Delay));
            return most * weight.At(Time);
        }

        public void FadeIn(double from) => weight = new Glide(from, 1, Time, Glide.Time);

        public void End()
        {
            tracks.Clear();
            Ending = Over = true;
        }

        // The time that its layers see, which is 0 on arrival.
        double ClockAt(double time) =>
            time < Cause.Arrival - Maths.Hair ? double.NegativeInfinity : reading + rate.Area(time);

        void Drop(int index)
        {
            tracks.RemoveAt(index);
            // A level of trauma outlives its layers.
            if (tracks.Count == 0 && (Ending || Level == null)) End();
        }
    }

    // Trauma, after Squirrel Eiserloh: hits raise one level, and its power scales the shake.
    sealed partial class Level
    {
        struct Pending { public double Time, Amount; }

        readonly List<Pending> hits = new List<Pending>(); // on their way, the next first
        Trauma settings;
        Glide exponent;
        double level, levelTime;
        Glide felt = new Glide(1); // the share of a level that has just risen which shows already

        public Level(Trauma settings)
        {
            this.settings = settings;
            exponent = new Glide(settings.Exponent);
        }

        public void Retune(Trauma settings, double now)
        {
            level = At(now);
            levelTime = now;
            this.settings = settings;
            exponent = exponent.Towards(settings.Exponent, now, Glide.Time);
        }

        public double At(double time) =>
            Math.Max(level - settings.Decay * Math.Max(time - levelTime, 0), 0);

        public double ScaleAt(double time) =>
            Math.Pow(At(time) * felt.At(time), exponent.At(time));

        public void Hit(Cause cause, double now)
        {
            double amount = settings.Add * cause.Strength * cause.Nearness * cause.Freshness;
            double time = now + cause.Arrival;
            int place = hits.Count;
            while (place > 0 && hits[place - 1].Time > time) place--;
            if (amount > 0) hits.Insert(place, new Pending { Time = time, Amount = amount });
        }

        // Add the hits that have arrived by now. Returns whether anything is left.
        public bool Land(double now)
        {
            while (hits.Count > 0 && hits[0].Time <= now + Maths.Hair)
            {
                double before = At(hits[0].Time);
                level = Math.Min(before + hits[0].Amount, 1);
                levelTime = hits[0].Time;
                felt = new Glide(before * felt.At(levelTime) / level, 1, levelTime, Glide.Time);
                hits.RemoveAt(0);
            }
            return hits.Count > 0 || At(now) > Maths.Hair;
        }

        public void ForgetHits() => hits.Clear();
    }
}
