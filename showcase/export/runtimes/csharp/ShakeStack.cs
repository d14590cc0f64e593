// The plays of one preset, and what a new play does to the others.

namespace Shake
{
    // In here they come before a game's own names.
    using global::System;
    using global::System.Collections.Generic;

    sealed class Stack
    {
        static readonly Predicate<Play> IsOver = play => play.Over;

        public readonly List<Play> Plays = new List<Play>(); // oldest first
        public Preset Preset;
        public double Freshness = 1;
        public bool IsLost; // the bank no longer has its preset
        bool isLossLogged;
        double[] loop;
        List<Play> traumaPlays; // the play of its level, and then the one-shots of its hits

        // With trauma, the play of its level.
        public Play Main => traumaPlays?[0];

        // The sustained play that a restart would cut, and so steers instead.
        public Play GoingOn => Preset.Stacking == Stacking.Restart && Preset.Lasts
            ? Plays.Find(play => play.Sustained && !play.Ending && play.Level == null)
            : null;

        // One for the same preset, to play on an object.
        public Stack Twin() => new Stack { Preset = Preset, loop = loop };

        // Returns what its handle holds. Hits on one level of trauma get the same list.
        public List<Play> Start(Cause cause)
        {
            List<Track> tracks = TracksFor(cause);
            List<Play> plays = Preset.Trauma != null
                ? Hit(cause, tracks)
                : new List<Play>(1) { Add(new Play(Preset, cause, tracks)) };
            if (double.IsInfinity(cause.Duration)) return plays;
            foreach (Play play in plays) play.StopAt = play.Time + (cause.Arrival + cause.Duration);
            return plays;
        }

        public void Retune(Preset preset, double[] loop)
        {
            Preset = preset;
            this.loop = loop;
            IsLost = isLossLogged = false;
            if (preset.Fatigue == null) Freshness = 1;
            foreach (Play play in Plays)
            {
                if (play.Ending || !(play.Sustained || play.Level != null)) continue;
                if (play.Level != null && preset.Trauma == null) play.Stop();
                else play.Retune(preset, TracksFor(play.Cause).FindAll(Track.IsSustained));
            }
        }

        public void Lose()
        {
            IsLost = true;
            Plays.ForEach(play => play.Stop());
        }

        // If its preset is lost, it says so once.
        public bool ReportsLoss()
        {
            if (IsLost && !isLossLogged)
                Shaker.Say($"the preset '{Preset.Name}' has gone, so it does not play");
            return isLossLogged = IsLost;
        }

        public void Advance(double dt, double timeScale)
        {
            // A restart happens at the very moment of its arrival, which may be within dt.
            while (Preset.Stacking == Stacking.Restart)
            {
                Play next = null;
                double soonest = double.PositiveInfinity;
                foreach (Play play in Plays)
                {
                    double speed = play.Unscaled ? 1 : timeScale;
                    if (!play.Travelling || play.Ending || speed == 0) continue;
                    double due = (play.Cause.Arrival - play.Time) / speed;
                    if (due < soonest) { next = play; soonest = due; }
                }
                if (soonest > dt + Maths.Hair) break;
                double wait = Math.Min(Math.Max(soonest, 0), dt);
                foreach (Play play in Plays) play.Advance(wait, timeScale);
                dt -= wait;
                if (!next.Ending) Restart(next);
            }
            foreach (Play play in Plays) play.Advance(dt, timeScale);
            Plays.RemoveAll(IsOver);
        }

        List<Play> Hit(Cause cause, List<Track> tracks)
        {
            if (Main == null || Main.Ending)
            {
                Cause plain = cause; // strength, distance and fatigue go into the level, hit by hit
                plain.Strength = plain.Nearness = plain.Freshness = 1;
                plain.At = null;
                plain.Arrival = 0;
                List<Track> sustained = tracks.FindAll(Track.IsSustained);
                var main = new Play(Preset, plain, sustained, new Level(Preset.Trauma));
                traumaPlays = new List<Play> { main };
                Plays.Add(main);
            }
            Main.StopAt = double.PositiveInfinity; // the latest hit decides
            Main.Level.Hit(cause, Main.Time);
            if (!Main.Level.Land(Main.Time)) Main.End();
            tracks.RemoveAll(Track.IsSustained);
            cause.Number = Main.Cause.Number;
            traumaPlays.Add(Add(new Play(Preset, cause, tracks)));
            traumaPlays.RemoveAll(play => play.Over && play.Level == null);
            return traumaPlays;
        }

        List<Track> TracksFor(Cause cause)
        {
            var tracks = new List<Track>(Preset.Layers.Length);
            for (int index = 0; index < Preset.Layers.Length; index++)
                if (Preset.Layers[index].IsIn(cause.Part))
                    tracks.Add(new Track(Preset, index, cause.Seed, loop));
            return tracks;
        }

        Play Add(Play play)
        {
            if (!play.HasTracks || (play.Cause.Nearness == 0 && !play.Sustained))
            {
                play.End(); // it is not felt, so it must not displace a play that is
                return play;
            }
            Plays.Add(play);
            if (Preset.Stacking == Stacking.Restart)
            {
                if (play.Cause.Arrival > 0) play.Travelling = true;
                else Restart(play);
            }
            if (Plays.Count > Preset.MaxPlays) ReleaseWeakest();
            return play;
        }

        // Of equals, the oldest goes.
        void ReleaseWeakest()
        {
            List<Play> counted = Plays.FindAll(play => !play.Ending && play.Level == null);
            while (counted.Count > Preset.MaxPlays)
            {
                Play weakest = counted[0];
                double least = double.PositiveInfinity;
                foreach (Play play in counted)
                {
                    double force = play.Force;
                    if (force < least) { weakest = play; least = force; }
                }
                counted.Remove(weakest);
                if (weakest.Time > 0) weakest.Stop();
                else weakest.End(); // played within this frame, so that a flood cannot pile up
            }
            Plays.RemoveAll(IsOver);
        }

        // Crossfade to a play, or end it if it is weaker than what it would cut.
        void Restart(Play play)
        {
            foreach (Play other in Plays)
            {
                bool isRunning = other != play && !other.Travelling && !other.Ending;
                if (!isRunning || play.Sustained || other.Force <= play.Force) continue;
                play.End();
                Plays.RemoveAll(IsOver);
                return;
            }
            double left = 0; // what the others have left bounds what it starts with
            foreach (Play other in Plays)
                if (other != play && !other.Travelling) left += other.GiveWay(play);
            play.Travelling = false;
            play.FadeIn(1 - Math.Min(left, 1));
            Plays.RemoveAll(IsOver);
        }
    }
}
