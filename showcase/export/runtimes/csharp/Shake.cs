// Plays the presets of Presets.cs, with the motion that they have in Python. It knows of no engine.
// Units are pixels, degrees, seconds and hertz; y is up. A wrong call throws and changes nothing.

namespace Shake
{
    // In here they come before a game's own names, such as a class called Math.
    using global::System;
    using global::System.Collections.Generic;

    /// <summary>A place or a direction.</summary>
    public struct Point
    {
        public readonly double X, Y;

        public Point(double x, double y) { X = x; Y = y; }

        public override string ToString() => $"({X}, {Y})";
    }

    /// <summary>How the camera moves. Its picture moves the other way.</summary>
    public struct Offset
    {
        public readonly double X, Y;
        /// <summary>Degrees clockwise.</summary>
        public readonly double Roll;
        /// <summary>The size is multiplied by 1 + Zoom.</summary>
        public readonly double Zoom;

        public Offset(double x, double y, double roll, double zoom)
        {
            X = x; Y = y; Roll = roll; Zoom = zoom;
        }

        public static Offset operator +(Offset a, Offset b) =>
            new Offset(a.X + b.X, a.Y + b.Y, a.Roll + b.Roll, a.Zoom + b.Zoom);

        public static Offset operator *(Offset a, double factor) =>
            new Offset(a.X * factor, a.Y * factor, a.Roll * factor, a.Zoom * factor);

        public override string ToString() => $"({X}, {Y}, {Roll}, {Zoom})";
    }

    /// <summary>For a gamepad's heavy and light motor, each from 0 to 1.</summary>
    public struct Motors
    {
        public readonly double Low, High;

        public Motors(double low, double high) { Low = low; High = high; }
    }

    /// <summary>Plays presets and sums them into one offset.</summary>
    public partial class Shaker
    {
        const int BankVersion = 1;
        internal const double PauseTime = 0.15;
        // For so long, an engine that stands still is taken to be in a hit-stop.
        const double HoldTime = 0.25;

        readonly ulong baseSeed;
        // One for every preset that it has had.
        readonly Dictionary<string, Stack> stacks = new Dictionary<string, Stack>();
        readonly List<Stack> playing = new List<Stack>();
        readonly List<Stack> tired = new List<Stack>(); // their freshness may be less than 1
        Bank bank;
        Point listener;
        double intensity, rollIntensity, timeScale = 1;
        double pausedFor; // seconds of the way out
        long unseededPlays, calls;
        bool isEngineStill; // its time scale is 0, as an adapter reports
        double engineStillFor;

        /// <summary>The same seed and the same calls give the same motion.</summary>
        public Shaker(Bank bank, long seed = 0, double intensity = 1, double rollIntensity = 1)
        {
            SetBank(bank);
            baseSeed = unchecked((ulong)seed);
            Intensity = intensity;
            RollIntensity = rollIntensity;
        }

        /// <summary>Who feels the shakes.</summary>
        public Point Listener
        {
            get { return listener; }
            set { listener = Check.Finite(nameof(Listener), value); }
        }

        /// <summary>The player's setting for all shake. 0 is exactly still.</summary>
        public double Intensity
        {
            get { return intensity; }
            set { intensity = Check.NonNegative(nameof(Intensity), value); }
        }

        /// <summary>The player's setting for roll alone, which some people mind most.</summary>
        public double RollIntensity
        {
            get { return rollIntensity; }
            set { rollIntensity = Check.NonNegative(nameof(RollIntensity), value); }
        }

        /// <summary>The player's setting for each group, as in <c>Gain["bob"] = 0</c>.</summary>
        public Gains Gain { get; } = new Gains();

        /// <summary>Multiplies dt, for slow motion and hit-stop.</summary>
        public double TimeScale
        {
            get { return timeScale; }
            set { timeScale = Check.NonNegative(nameof(TimeScale), value); }
        }

        /// <summary>Holds every play, and eases the offset to zero. Keep calling Update.</summary>
        public bool Paused { get; set; }

        /// <summary>What the last Update gave.</summary>
        public Offset Offset { get; private set; }

        /// <summary>Whether any play is still going, or is yet to arrive.</summary>
        public bool Active => playing.Exists(stack => stack.Plays.Exists(play => !play.Over));

        /// <summary>What a gamepad should feel. It ignores the intensity.</summary>
        public Motors Motors
        {
            get
            {
                double low = 0, high = 0;
                if (Paused) return new Motors();
                foreach (Stack stack in playing)
                    foreach (Play play in stack.Plays)
                        if (!IsHeld(play)) play.AddMotors(ref low, ref high, Gain);
                return new Motors(Math.Min(low, 1), Math.Min(high, 1));
            }
        }

        /// <summary>Start a preset.</summary>
        /// <param name="name">An unknown one throws KeyNotFoundException.</param>
        /// <param name="at">Where its cause is. This aims it away and applies the falloff.</param>
        /// <param name="direction">Its aim, if that is not away from its cause.</param>
        /// <param name="strength">Multiplies its size.</param>
        /// <param name="rate">Multiplies the speed of its clock.</param>
        /// <param name="seed">Fixes its motion. Otherwise each play differs.</param>
        /// <param name="ignoreTimeScale">Runs on through slow motion and hit-stop.</param>
        public Handle Play(
            string name, Point? at = null, Point? direction = null, double strength = 1,
            double rate = 1, long? seed = null, bool ignoreTimeScale = false)
        {
            Stack stack = LookUp(name);
            var cause = new Cause
            {
                Strength = Check.NonNegative(nameof(strength), strength),
                Rate = Check.NonNegative(nameof(rate), rate),
                At = at,
                Nearness = 1,
                Freshness = stack.Freshness,
                Unscaled = ignoreTimeScale,
            };
            Point? aim = null;
            if (direction.HasValue)
                aim = Maths.Unit(Check.Finite(nameof(direction), direction.Value));
            if (at.HasValue)
            {
                Point way = Maths.Between(Check.Finite(nameof(at), at.Value), listener);
                Falloff falloff = stack.Preset.Falloff;
                aim = aim ?? Maths.Unit(way);
                if (falloff != null)
                {
                    cause.Nearness = falloff.NearnessAt(Maths.Length(way));
                    cause.Arrival = Math.Min(Maths.Length(way), falloff.Far) / falloff.Speed;
                }
            }
            cause.Aim = aim.HasValue ? ToView(aim.Value) : new Point(1, 0);
            cause.Seed = unchecked((ulong?)seed) ?? Maths.Mix(baseSeed, unseededPlays++);
            cause.Number = calls++;
            // One-shots that were played in a pause would all fire together on resume.
            if (stack.IsLost || (Paused && !stack.Preset.Lasts))
                return new Handle(stack.Unstarted(cause), this);
            Play goingOn = stack.GoingOn;
            if (goingOn != null) goingOn.SteerTo(cause, listener);
            else if (stack.Preset.Fatigue != null) Tire(stack, cause.Strength * cause.Nearness);
            if (!playing.Contains(stack)) playing.Add(stack);
            Handle handle = goingOn != null ? new Handle(goingOn, this) : stack.Start(cause, this);
            NotePlay(handle.Plays[0].Cause.Number, name, cause);
            return handle;
        }

        /// <summary>Advance by dt seconds. Unless it records, it allocates nothing.</summary>
        public Offset Update(double dt)
        {
            dt = Check.NonNegative(nameof(dt), dt);
            var sum = new Offset();
            foreach (Stack stack in playing)
            {
                foreach (Play play in stack.Plays)
                    if (play.Sustained) play.HearFrom(listener, Glide.Time);
                stack.Advance(Paused ? 0 : dt, timeScale);
                foreach (Play play in stack.Plays) sum += play.Sample(Gain);
            }
            for (int i = playing.Count - 1; i >= 0; i--)
                if (playing[i].Plays.Count == 0) playing.RemoveAt(i);
            if (tired.Count > 0 && !Paused) Recover(dt * timeScale);
            foreach (Stage stage in bank.Stages) sum = stage.Run(sum);
            double gone = pausedFor + (Paused ? dt : -dt);
            pausedFor = gone > PauseTime - Maths.Hair ? PauseTime : gone < Maths.Hair ? 0 : gone;
            NoteUpdate(dt);
            double scale = intensity * Maths.Smoothstep(1 - pausedFor / PauseTime);
            sum = new Offset(sum.X, sum.Y, sum.Roll * rollIntensity, sum.Zoom);
            return Offset = sum * scale + new Offset(); // adding makes -0 plain 0
        }

        /// <summary>The level of a preset with <c>stacking: trauma</c>, from 0 to 1.</summary>
        public double Trauma(string name)
        {
            Play main = LookUp(name).Main;
            return main == null || main.Ending ? 0 : main.Level.At(main.Time);
        }

        /// <summary>Release every play.</summary>
        public void StopAll()
        {
            foreach (Stack stack in playing) stack.Plays.ForEach(play => play.Stop());
            if (playing.Count > 0) NoteStopAll();
        }

        /// <summary>Be at rest at once, as if newly made. Settings and the listener stay.</summary>
        public void Reset()
        {
            foreach (Stack stack in playing) stack.Plays.ForEach(play => play.End());
            Recover(double.PositiveInfinity);
            pausedFor = Paused ? PauseTime : 0;
            unseededPlays = 0;
            Offset = new Offset();
            NoteReset();
        }

        /// <summary>
        /// Take up other presets and stages. Sustained plays crossfade, and all else stays.
        /// </summary>
        public void SetBank(Bank bank)
        {
            if (bank == null || bank.Version != BankVersion)
                throw new ArgumentException($"This runtime needs a bank of version {BankVersion}.");
            double[] loop = bank.Loop;
            var lost = new Dictionary<string, Stack>(stacks);
            foreach (Preset preset in bank.Presets)
            {
                if (!stacks.ContainsKey(preset.Name)) stacks[preset.Name] = new Stack();
                stacks[preset.Name].Retune(preset, loop);
                lost.Remove(preset.Name);
                Gain.Groups.Add(preset.Group);
            }
            foreach (Stack stack in lost.Values) stack.Lose();
            tired.RemoveAll(stack => stack.Preset.Fatigue == null);
            this.bank = bank;
            NoteBank();
        }

        /// <summary>For adapters: a direction in the world, in the view's axes with y up.</summary>
        protected virtual Point ToView(Point direction) => direction;

        // For adapters, before Update. It eases a play out of view once the engine has held it for
        // a while, and back when it goes on.
        internal void FollowEngine(double dt, bool isStill)
        {
            isEngineStill = isStill;
            engineStillFor = isStill ? engineStillFor + dt : 0;
            double hidden = Math.Min(engineStillFor - HoldTime, PauseTime);
            foreach (Stack stack in playing)
                foreach (Play play in stack.Plays)
                {
                    if (IsHeld(play)) play.Hidden = Math.Max(play.Hidden, hidden);
                    else if (play.Time == 0) play.Hidden = 0; // a new one keeps its attack
                    else play.Hidden = Math.Max(play.Hidden - dt, 0);
                }
        }

        internal static void Say(string message)
        {
#if UNITY_EDITOR
            global::UnityEngine.Debug.Log("Shake: " + message);
#else
            Console.Error.WriteLine("Shake: " + message);
#endif
        }

        // A handle tells of its calls through these two.
        internal void Steered(Play play, Point? at, double over) => NoteSet(play, at, over);

        internal void Stopped(Play play) => NoteStop(play);

        // ShakeRecorder.cs fills these in. Without that file, they are compiled away.
        partial void NotePlay(long number, string name, Cause cause);
        partial void NoteSet(Play play, Point? at, double over);
        partial void NoteStop(Play play);
        partial void NoteStopAll();
        partial void NoteReset();
        partial void NoteUpdate(double dt);
        partial void NoteBank();

        bool IsHeld(Play play) => isEngineStill && !play.Unscaled;

        void Tire(Stack stack, double size)
        {
            stack.Freshness *= 1 - stack.Preset.Fatigue.Drop * Math.Min(size, 1);
            if (!tired.Contains(stack)) tired.Add(stack);
        }

        void Recover(double seconds)
        {
            for (int i = tired.Count - 1; i >= 0; i--)
            {
                double rested = tired[i].Freshness + seconds / tired[i].Preset.Fatigue.Recovery;
                tired[i].Freshness = Math.Min(rested, 1);
                if (rested >= 1) tired.RemoveAt(i);
            }
        }

        Stack LookUp(string name)
        {
            Stack stack;
            if (stacks.TryGetValue(name, out stack)) return stack;
            throw new KeyNotFoundException($"There is no preset '{name}'.");
        }
    }

    /// <summary>A game's hold on one play. It is safe to use after the play is over.</summary>
    public sealed class Handle
    {
        // With trauma, the one-shots of each hit follow the main play.
        internal readonly List<Play> Plays;
        readonly Shaker shaker;

        internal Handle(Play play, Shaker shaker)
        {
            Plays = new List<Play>(1) { play };
            this.shaker = shaker;
        }

        /// <summary>True until the play is silent for good, which is after its release.</summary>
        public bool Active => Plays.Exists(play => !play.Over);

        /// <summary>
        /// Glide to new values over some seconds. The same target again changes nothing. A new
        /// place changes the falloff, but not the aim or the arrival.
        /// </summary>
        public void Set(
            double? strength = null, double? rate = null, Point? at = null,
            double over = Glide.Time)
        {
            over = Check.NonNegative(nameof(over), over);
            if (strength.HasValue) strength = Check.NonNegative(nameof(strength), strength.Value);
            if (rate.HasValue) rate = Check.NonNegative(nameof(rate), rate.Value);
            if (at.HasValue) Check.Finite(nameof(at), at.Value);
            if (Plays[0].Over) return;
            if (at.HasValue) Plays[0].SetPlace(at.Value, shaker.Listener, over);
            if (strength.HasValue) Plays[0].SetStrength(strength.Value, over);
            if (rate.HasValue) Plays[0].SetRate(rate.Value, over);
            shaker.Steered(Plays[0], at, over);
        }

        /// <summary>Fall to silence over each layer's release.</summary>
        public void Stop()
        {
            if (!Active) return;
            Plays.ForEach(play => play.Stop());
            shaker.Stopped(Plays[0]);
        }
    }

    /// <summary>A group that was never set has a gain of 1.</summary>
    public sealed class Gains
    {
        readonly Dictionary<string, double> gains = new Dictionary<string, double>();
        internal readonly HashSet<string> Groups = new HashSet<string>(); // that some preset is in

        public double this[string group]
        {
            get
            {
                double gain;
                return gains.TryGetValue(group, out gain) ? gain : 1;
            }
            set
            {
                double gain = Check.NonNegative("gain", value);
                if (!gains.ContainsKey(group) && !Groups.Contains(group))
                    Shaker.Say($"no preset is in the group '{group}'");
                gains[group] = gain;
            }
        }
    }

    // The bank, which Presets.cs fills. The specification of runtimes says what each field means.

    public sealed class Bank
    {
        public int Version;
        public Stage[] Stages;
        public Preset[] Presets;
        public int[] Noise;

        // It is nested, since a new name in the namespace could clash with one of a game's.
        public sealed class Fatigue
        {
            public double Drop, Recovery;
        }

        double[] loop;

        internal double[] Loop => loop ?? (loop = Unpack(Noise));

        static double[] Unpack(int[] packed)
        {
            long a = 0, b = 0, c = 0, d = 0;
            return Array.ConvertAll(packed, step => (d += c += b += a += step) / 8388608.0);
        }
    }

    public enum Stacking { Add, Restart, Trauma }

    public enum Easing { None, Linear, Quad, Cubic, Quart, Quint, Sine, Expo, Circ }

    public enum Side { In, Out, InOut }

    public sealed class Preset
    {
        public string Name, Description, Group;
        public Stacking Stacking;
        public int MaxPlays;
        public Falloff Falloff;
        public Trauma Trauma;
        public Bank.Fatigue Fatigue;
        public Layer[] Layers;

        // A play of it goes on until it is stopped.
        internal bool Lasts =>
            Trauma != null ? Trauma.Decay == 0 : Array.Exists(Layers, layer => layer.Sustained);
    }

    public sealed class Falloff
    {
        public double Near, Far, Speed;

        internal double NearnessAt(double distance) =>
            Maths.Smoothstep((Far - distance) / (Far - Near));
    }

    public sealed class Trauma
    {
        public double Add, Decay, Exponent;
    }

    public sealed class Layer
    {
        public Motion Motion;
        public double SizeX, SizeY, Roll, Zoom;
        public double Delay, Attack, FadeFrom, FadeUntil, HalfLife, Lifetime, Release;
        public Easing Easing;
        public Side Side;
        public bool Aimed, Sustained, StartsAtRest;
        public long? Seed;
        public double MotorLow, MotorHigh;
        public double[] OutlineTimes, OutlineLevels;

        internal double Envelope(double age)
        {
            double shape = age > FadeFrom ? Ease((FadeUntil - age) / (FadeUntil - FadeFrom))
                : age < Attack ? age / Attack
                : 1;
            return shape * Math.Pow(2, -age / HalfLife);
        }

        // No gain that is still to come is higher than this.
        internal double Ceiling(double age) => age < Attack ? 1 : Envelope(age);

        // The most that it can still reach. Motors follow this, as swings pass through zero.
        internal double Outline(double age)
        {
            double[] times = OutlineTimes, levels = OutlineLevels;
            int i = Maths.CountUpTo(times, age);
            if (i == times.Length) return levels[i - 1];
            double u = (age - times[i - 1]) / (times[i] - times[i - 1]);
            return levels[i - 1] + (levels[i] - levels[i - 1]) * u;
        }

        double Ease(double u)
        {
            if (Side == Side.In) return EaseIn(u);
            if (Side == Side.Out) return 1 - EaseIn(1 - u);
            return u < 0.5 ? EaseIn(2 * u) / 2 : 1 - EaseIn(2 - 2 * u) / 2;
        }

        double EaseIn(double u)
        {
            switch (Easing)
            {
                case Easing.Linear: return u;
                case Easing.Quad: return u * u;
                case Easing.Cubic: return u * u * u;
                case Easing.Quart: return u * u * u * u;
                case Easing.Quint: return u * u * u * u * u;
                case Easing.Sine: return 1 - Math.Cos(u * Math.PI / 2);
                case Easing.Expo: return (Math.Pow(2, 10 * u) - 1) / 1023;
                case Easing.Circ: return 1 - Math.Sqrt(1 - u * u);
                default: return 1;
            }
        }
    }

    public abstract class Motion
    {
        // Each channel within ±1, t seconds in.
        internal abstract Offset At(Track track, double t);

        public sealed class Directional : Motion
        {
            public double Speed, X, Y, Stray, StraySpeed;
            public bool Triangle;

            internal override Offset At(Track track, double t)
            {
                double angle = track.Phase + Speed * t, x = X, y = Y;
                double swing =
                    Triangle ? Math.Abs((angle * 2 / Math.PI + 3) % 4 - 2) - 1 : Math.Sin(angle);
                if (Stray > 0)
                {
                    x += Stray * track.NoiseAt(track.First + t * StraySpeed, 1);
                    y += Stray * track.NoiseAt(track.Second + t * StraySpeed * Track.Backwards, 1);
                }
                double along = swing / Math.Sqrt(x * x + y * y);
                return new Offset(x * along, y * along, swing, swing);
            }
        }

        public sealed class Noise : Motion
        {
            public double Speed, Scale;
            public int Octaves;

            internal override Offset At(Track track, double t)
            {
                double p = track.First + t * Speed, q = track.Second + t * Speed * Track.Backwards;
                const int opposite = Track.NoiseSize / 2;
                double roll = track.Layer.Roll == 0 ? 0 : track.NoiseAt(p + opposite, Octaves);
                double zoom = track.Layer.Zoom == 0 ? 0 : track.NoiseAt(q + opposite, Octaves);
                return new Offset(track.NoiseAt(p, Octaves), track.NoiseAt(q, Octaves), roll, zoom)
                    * Scale;
            }
        }

        public sealed class Rumble : Motion
        {
            public double Rate;
            public bool Smooth;

            internal override Offset At(Track track, double t)
            {
                double index = Math.Floor(t * Rate), u = t * Rate - index;
                if (Smooth) u = Maths.Smoothstep(u);
                return track.RandomAt(index) * (1 - u) + track.RandomAt(index + 1) * u;
            }
        }

        public sealed class Random : Motion
        {
            public double Rate;
            public bool Square;

            internal override Offset At(Track track, double t)
            {
                // Summed frame times fall a hair short, and would pick the point before.
                Offset point = track.RandomAt(Math.Floor(t * Rate + 1e-6));
                if (Square) return point;
                double radius = Math.Sqrt((point.X + 1) / 2), angle = Math.PI * point.Y;
                double x = radius * Math.Cos(angle), y = radius * Math.Sin(angle);
                return new Offset(x, y, point.Roll, point.Zoom);
            }
        }

        public sealed class Spring : Motion
        {
            public double Decay, Speed, Crest, X, Y;

            internal override Offset At(Track track, double t) =>
                new Offset(X, Y, 1, 1) * (Math.Exp(-Decay * t) * Math.Sin(Speed * t) / Crest);
        }

        public sealed class Bob : Motion
        {
            public double Speed, Sway, SwaySpeed;

            internal override Offset At(Track track, double t)
            {
                double rise = Math.Sin(Speed * t);
                return new Offset(Sway * Math.Cos(SwaySpeed * t), rise, rise, rise);
            }
        }

        public sealed class Curve : Motion
        {
            public bool Loop;
            public double[] Times;
            public Offset[] Values, Slopes;

            internal override Offset At(Track track, double t)
            {
                int last = Times.Length - 1;
                t = Loop ? t % Times[last] : Math.Min(t, Times[last]);
                int i = Math.Min(Maths.CountUpTo(Times, t), last);
                double span = Times[i] - Times[i - 1], u = (t - Times[i - 1]) / span;
                double blend = u * u * (3 - 2 * u);
                return Values[i - 1] * (1 - blend) + Values[i] * blend
                    + Slopes[i - 1] * (span * u * (1 - u) * (1 - u))
                    + Slopes[i] * (span * u * u * (u - 1));
            }
        }
    }

    public abstract class Stage
    {
        internal abstract Offset Run(Offset sum);

        public sealed class Limit : Stage
        {
            public double Pixels, Roll, Zoom;

            internal override Offset Run(Offset sum)
            {
                double factor = Shrink(Math.Sqrt(sum.X * sum.X + sum.Y * sum.Y), Pixels);
                double roll = sum.Roll * Shrink(Math.Abs(sum.Roll), Roll);
                double zoom = sum.Zoom * Shrink(Math.Abs(sum.Zoom), Zoom);
                return new Offset(sum.X * factor, sum.Y * factor, roll, zoom);
            }

            // A soft cap: the factor that keeps a size under a limit, and leaves small sizes alone.
            static double Shrink(double size, double limit)
            {
                double knee = limit * 0.6, room = (limit - knee) * (1 - 1e-12);
                if (size <= knee) return 1;
                return room > 0 ? (knee + room * Math.Tanh((size - knee) / room)) / size : 0;
            }
        }

        public sealed class Axes : Stage
        {
            public double X, Y, Roll, Zoom;

            internal override Offset Run(Offset sum) =>
                new Offset(sum.X * X, sum.Y * Y, sum.Roll * Roll, sum.Zoom * Zoom);
        }
    }

    // Playback: a shaker has a Stack for each preset, which has a Play for each call, which has a
    // Track for each layer.

    // The plays of one preset, and what a new play does to the others.
    sealed class Stack
    {
        static readonly Predicate<Play> IsOver = play => play.Over;

        public readonly List<Play> Plays = new List<Play>(); // oldest first
        public Preset Preset;
        public double Freshness = 1;
        public bool IsLost; // the bank no longer has its preset
        bool isLossLogged;
        double[] loop;
        Handle traumaHandle;

        // With trauma, the play of its level.
        public Play Main => traumaHandle?.Plays[0];

        // The sustained play that a restart would cut, and so steers instead.
        public Play GoingOn => Preset.Stacking == Stacking.Restart && Preset.Lasts
            ? Plays.Find(play => play.Sustained && !play.Ending && play.Level == null)
            : null;

        public Handle Start(Cause cause, Shaker shaker)
        {
            List<Track> tracks = TracksFor(cause.Seed);
            if (Preset.Trauma == null)
                return new Handle(Add(new Play(Preset, cause, tracks)), shaker);

            if (Main == null || Main.Ending)
            {
                // Strength, distance and fatigue go into the level, hit by hit.
                var plain = new Cause
                {
                    Strength = 1, Nearness = 1, Freshness = 1,
                    Number = cause.Number, Seed = cause.Seed,
                    Rate = cause.Rate, Aim = cause.Aim, Unscaled = cause.Unscaled,
                };
                List<Track> sustained = tracks.FindAll(Track.IsSustained);
                var main = new Play(Preset, plain, sustained, new Level(Preset.Trauma));
                traumaHandle = new Handle(main, shaker);
                Plays.Add(main);
            }
            Main.Level.Hit(cause, Main.Time);
            Main.Advance(0, 0);
            tracks.RemoveAll(Track.IsSustained);
            cause.Number = Main.Cause.Number;
            if (tracks.Count > 0) traumaHandle.Plays.Add(Add(new Play(Preset, cause, tracks)));
            traumaHandle.Plays.RemoveAll(play => play.Over && play.Level == null);
            return traumaHandle;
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
                else play.Retune(preset, TracksFor(play.Cause.Seed).FindAll(Track.IsSustained));
            }
        }

        public void Lose()
        {
            IsLost = true;
            Plays.ForEach(play => play.Stop());
        }

        // What a call gets that is not played. If the preset is lost, it says so once.
        public Play Unstarted(Cause cause)
        {
            if (IsLost && !isLossLogged)
                Shaker.Say($"the preset '{Preset.Name}' has gone, so it does not play");
            isLossLogged = IsLost;
            var play = new Play(Preset, cause, new List<Track>());
            play.End();
            return play;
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

        List<Track> TracksFor(ulong seed)
        {
            var tracks = new List<Track>(Preset.Layers.Length);
            for (int index = 0; index < Preset.Layers.Length; index++)
                tracks.Add(new Track(Preset, index, seed, loop));
            return tracks;
        }

        Play Add(Play play)
        {
            if (play.Cause.Nearness == 0 && !play.Sustained)
            {
                play.End(); // out of earshot, so it must not displace a play that is felt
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
    }

    // The running state of one call. Its motion is a closed form of its own time.
    sealed partial class Play
    {
        public readonly Cause Cause;
        public readonly Level Level; // only for the main play of trauma
        public readonly bool Sustained; // some layer of it is
        public double Time;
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
            if (Level != null || (at?.X == place.X && at?.Y == place.Y)) return;
            at = place;
            HearFrom(listener, over);
        }

        // Go on as another call of its preset asks.
        public void SteerTo(Cause cause, Point listener)
        {
            if (cause.At.HasValue) SetPlace(cause.At.Value, listener, Glide.Time);
            else nearness = nearness.Towards(1, Time, Glide.Time);
            at = cause.At;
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

        public void Stop()
        {
            double clock = ClockAt(Time);
            Ending = true;
            for (int i = tracks.Count - 1; i >= 0; i--)
            {
                Layer layer = tracks[i].Layer;
                bool unseen = clock < layer.Delay - Maths.Hair || (Time == 0 && layer.StartsAtRest);
                if (unseen || layer.Release == 0) Drop(i);
                else tracks[i].ReleasedAt = Math.Min(tracks[i].ReleasedAt, Time);
            }
            if (Level == null) return;
            Level.ForgetHits();
            if (tracks.Count == 0 || Time == 0) End(); // at time 0, none of the level shows yet
        }

        // Fade out for a restart. Returns the most of its amplitude that it can still reach.
        public double GiveWay(Play to)
        {
            Unscaled |= to.Unscaled; // or a hit-stop would hold this one under the new one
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

    // One layer of one play.
    sealed class Track
    {
        public const int NoiseSize = 32768;
        // The speed of a second reading of the noise, so that no pair repeats.
        public const double Backwards = -0.9817;
        // What roll and zoom move the edge of a view that is 720 high.
        const double PixelsPerDegree = 6, PixelsPerZoom = 360;

        public static readonly Predicate<Track> IsSustained = track => track.Layer.Sustained;

        public readonly Layer Layer;
        public readonly int Index;
        public readonly string Group;
        public readonly double First, Second; // its places in the noise
        public readonly double Phase;
        public double ReleasedAt = double.PositiveInfinity;
        public Glide Weight = new Glide(1); // its side of the crossfade from one bank to the next

        readonly ulong seed;
        readonly double[] loop;

        public Track(Preset preset, int index, ulong playSeed, double[] loop)
        {
            Layer = preset.Layers[index];
            Index = index;
            Group = preset.Group;
            seed = unchecked((ulong?)Layer.Seed) ?? Maths.Mix(playSeed, index) >> 33;
            this.loop = loop;
            ulong bits = unchecked(seed * Maths.Golden);
            First = (bits >> 24) % NoiseSize;
            Second = bits >> 49;
            // A one-shot leaves along its direction. Sustained ones must not move in step.
            if (Layer.Sustained)
                Phase = 2 * Math.PI * ((Maths.Mix(seed, 1) >> 11) / Math.Pow(2, 53));
        }

        public bool IsOver(double time, double age) =>
            age >= Layer.Lifetime - Maths.Hair || Layer.Release - (time - ReleasedAt) <= Maths.Hair
            || (Weight.Target == 0 && Weight.At(time) <= Maths.Hair);

        // What its delay, envelope, release and weight leave of it.
        public double LevelAt(double time, double age)
        {
            if (age <= -Maths.Hair) return 0;
            double level = Layer.Envelope(Math.Max(age, 0)) * Weight.At(time);
            if (time < ReleasedAt) return level;
            return level * Maths.Smoothstep(1 - (time - ReleasedAt) / Layer.Release);
        }

        // The pixels that it can still reach. One that a new bank has replaced has none.
        public double Force(double age)
        {
            if (Weight.Target == 0) return 0;
            double reach = Math.Max(Layer.SizeX, Layer.SizeY);
            reach += Math.Abs(Layer.Roll) * PixelsPerDegree + Math.Abs(Layer.Zoom) * PixelsPerZoom;
            return reach * Layer.Ceiling(age) * Layer.Outline(Math.Max(age, 0));
        }

        public double NoiseAt(double place, int octaves)
        {
            double whole = Math.Floor(place), sum = 0;
            int i = (int)(unchecked((long)whole) & (NoiseSize - 1));
            for (int octave = 0, stride = 1; octave < octaves; octave++, stride *= 2)
            {
                int entry = i * stride + octave * 7919;
                double from = loop[entry % NoiseSize], to = loop[(entry + stride) % NoiseSize];
                sum += (from + (to - from) * (place - whole)) / stride;
            }
            return sum;
        }

        public Offset RandomAt(double index)
        {
            ulong bits = Maths.Mix(seed, unchecked((long)index));
            return new Offset(Share(bits), Share(bits >> 16), Share(bits >> 32), Share(bits >> 48));
        }

        static double Share(ulong bits) => (int)(bits & 0xFFFF) / 32767.5 - 1;
    }

    // A value that goes in a straight line from its origin at one time to its target at another.
    struct Glide
    {
        public const double Time = 0.05;

        public readonly double Origin, Target, Start, End;

        public Glide(double value) : this(value, value, 0, 0) { }

        public Glide(double origin, double target, double start, double over)
        {
            Origin = origin; Target = target; Start = start; End = start + over;
        }

        public double At(double time) =>
            time >= End ? Target
            : time <= Start ? Origin
            : Origin + (Target - Origin) * (time - Start) / (End - Start);

        public Glide Towards(double target, double time, double over) =>
            target == Target ? this : new Glide(At(time), target, time, over);

        // The integral from its start to a time.
        public double Area(double time)
        {
            if (time <= Start) return (time - Start) * Origin;
            double gliding = Math.Min(time, End);
            return (gliding - Start) * (Origin + At(gliding)) / 2 + (time - gliding) * Target;
        }
    }

    // Checks on a game's arguments. They run before anything changes.
    static class Check
    {
        const double Huge = 1e12; // more counts as this much, so that no product overflows

        public static double NonNegative(string name, double value)
        {
            if (value >= 0 && value < double.PositiveInfinity) return Math.Min(value, Huge);
            throw new ArgumentOutOfRangeException(name, value, "It must be finite, and 0 or more.");
        }

        public static Point Finite(string name, Point point)
        {
            if (Math.Abs(point.X) <= double.MaxValue && Math.Abs(point.Y) <= double.MaxValue)
                return point;
            throw new ArgumentOutOfRangeException(name, point, "It must be two finite numbers.");
        }
    }

    static class Maths
    {
        // Summed frame times may fall this far short of the time that they add up to.
        public const double Hair = 1e-9;
        public const ulong Golden = 0x9E3779B97F4A7C15;

        public static double Smoothstep(double u) => u <= 0 ? 0 : u >= 1 ? 1 : u * u * (3 - 2 * u);

        public static Point Between(Point from, Point to) =>
            new Point(to.X - from.X, to.Y - from.Y);

        public static double Length(Point way)
        {
            double longer = Math.Max(Math.Abs(way.X), Math.Abs(way.Y)); // squares could overflow
            if (longer == 0 || double.IsInfinity(longer)) return longer;
            double x = way.X / longer, y = way.Y / longer;
            return longer * Math.Sqrt(x * x + y * y);
        }

        public static Point? Unit(Point way)
        {
            double length = Length(way);
            if (length == 0 || double.IsInfinity(length)) return null;
            return new Point(way.X / length, way.Y / length);
        }

        // How many of the rising times are not after this one.
        public static int CountUpTo(double[] times, double time)
        {
            int found = Array.BinarySearch(times, time);
            return found < 0 ? ~found : found + 1;
        }

        // 64 well-stirred bits for the index-th use of a seed. The mixer is SplitMix64's.
        public static ulong Mix(ulong seed, long index)
        {
            unchecked
            {
                ulong bits = seed * 0xD1342543DE82EF95 + (ulong)(index + 1) * Golden;
                bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9;
                bits = (bits ^ bits >> 27) * 0x94D049BB133111EB;
                return bits ^ bits >> 31;
            }
        }
    }
}
