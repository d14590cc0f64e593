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
        /// <summary>In a world of three dimensions. It counts only towards distances.</summary>
        public readonly double Z;

        public Point(double x, double y) : this(x, y, 0) { }

        public Point(double x, double y, double z) { X = x; Y = y; Z = z; }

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
        // The view's, for every preset that it has had.
        readonly Dictionary<string, Stack> stacks = new Dictionary<string, Stack>();
        readonly Body view = new Body(null, null);
        // Only the objects that are shaking. The list has the view too.
        readonly Dictionary<object, Body> objects =
            new Dictionary<object, Body>(ByIdentity.Comparer);
        readonly List<Body> bodies = new List<Body>();
        readonly Sustaining sustaining = new Sustaining();
        readonly List<Stack> tired = new List<Stack>(); // their freshness may be less than 1
        Bank bank;
        Point listener;
        double intensity, rollIntensity, timeScale = 1, hitStopScale = 1;
        Freeze freeze;
        bool paused;
        double pausedFor; // seconds of the way out
        long unseededPlays, calls;
        double engineSpeed = 1; // its time scale, as an adapter reports
        double engineStillFor;

        /// <summary>The same seed and the same calls give the same motion.</summary>
        public Shaker(Bank bank, long seed = 0, double intensity = 1, double rollIntensity = 1)
        {
            bodies.Add(view);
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

        /// <summary>The player's setting for hit-stop, which Intensity leaves alone.</summary>
        public double HitStopScale
        {
            get { return hitStopScale; }
            set { hitStopScale = Check.NonNegative(nameof(HitStopScale), value); }
        }

        /// <summary>The last dt, less the part that hit-stop froze. Move the world by it.</summary>
        public double WorldDt { get; private set; }

        /// <summary>Whether a hit-stop is on. A game with fixed steps skips them then.</summary>
        public bool Frozen => freeze.Left > 0;

        /// <summary>Tells where an object is, so that it can be aimed away from a cause.</summary>
        public Func<object, Point?> PlaceOf { get; set; }

        /// <summary>Multiplies dt, for slow motion.</summary>
        public double TimeScale
        {
            get { return timeScale; }
            set { timeScale = Check.NonNegative(nameof(TimeScale), value); }
        }

        /// <summary>Holds every play, and eases the offset to zero. Keep calling Update.</summary>
        public bool Paused
        {
            get { return paused; }
            set
            {
                paused = value;
                if (paused) freeze = new Freeze();
            }
        }

        /// <summary>What the last Update gave.</summary>
        public Offset Offset { get; private set; }

        /// <summary>Whether any play is still going, or is yet to arrive.</summary>
        public bool Active => bodies.Exists(body => body.Active);

        /// <summary>What a gamepad should feel. It ignores the intensity.</summary>
        public Motors Motors
        {
            get
            {
                double low = 0, high = 0;
                if (Paused) return new Motors();
                foreach (Stack stack in view.Stacks)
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
        /// <param name="ignoreTimeScale">Runs on through slow motion.</param>
        /// <param name="on">Any object. It gets every layer that does not move the view.</param>
        /// <param name="duration">Releases it so many seconds after it arrives.</param>
        public Handle Play(
            string name, Point? at = null, Point? direction = null, double strength = 1,
            double rate = 1, long? seed = null, bool ignoreTimeScale = false, object on = null,
            double? duration = null) =>
            Play(CallOf(name, at, direction, strength, rate, seed, ignoreTimeScale, on, duration));

        /// <summary>
        /// As Play, in each frame in which its cause lasts. It is released 0.1 s after the last.
        /// </summary>
        public Handle Sustain(
            string name, Point? at = null, Point? direction = null, double strength = 1,
            double rate = 1, long? seed = null, bool ignoreTimeScale = false, object on = null,
            double? duration = null) => Sustain(
                CallOf(name, at, direction, strength, rate, seed, ignoreTimeScale, on, duration));

        /// <summary>Advance by dt seconds. Unless it records, it allocates nothing.</summary>
        public Offset Update(double dt)
        {
            dt = Check.NonNegative(nameof(dt), dt);
            // A game in slow motion may call Sustain less often.
            double pace = Paused ? 0 : Math.Min(engineSpeed, 1);
            WorldDt = 0;
            // In pieces, so that what is no longer sustained is released at its very moment.
            for (bool isLast = false; !isLast; )
            {
                double wait = pace > 0 ? freeze.Left + sustaining.NextEnd() / pace : dt;
                isLast = wait >= dt - Maths.Hair;
                double moving = Step(isLast ? dt : wait);
                if (pace > 0) sustaining.Spend(moving * pace, isLast);
                WorldDt += moving;
                dt -= wait;
            }
            Offset sum = view.Sum(Gain);
            foreach (Stage stage in bank.Stages) sum = stage.Run(sum);
            return Offset = AsSet(sum);
        }

        /// <summary>How an object that was played on is moved now. Any other has zero.</summary>
        public Offset OffsetOn(object thing) => AsSet(BodyOf(thing)?.Sum(Gain) ?? new Offset());

        /// <summary>The level of a preset with <c>stacking: trauma</c>, from 0 to 1.</summary>
        public double Trauma(string name, object on = null)
        {
            Stack views = LookUp(name);
            Play main = (on == null ? views : BodyOf(on)?.StackLike(views))?.Main;
            return main == null || main.Ending ? 0 : main.Level.At(main.Time);
        }

        /// <summary>Release every play, and end any hit-stop.</summary>
        public void StopAll() => ReleaseAll(null);

        /// <summary>The same, over so many seconds.</summary>
        public void StopAll(double over) => ReleaseAll(Check.NonNegative(nameof(over), over));

        /// <summary>Be at rest at once, as if newly made. Settings and the listener stay.</summary>
        public void Reset()
        {
            bodies.ForEach(body => body.End());
            sustaining.Clear();
            freeze = new Freeze();
            Recover(double.PositiveInfinity);
            pausedFor = Paused ? PauseTime : 0;
            unseededPlays = 0;
            Offset = new Offset();
            recorder?.Note("reset", Paused);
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
            foreach (Body body in objects.Values)
                foreach (Stack stack in body.Stacks)
                {
                    if (lost.ContainsKey(stack.Preset.Name)) stack.Lose();
                    else stack.Retune(stacks[stack.Preset.Name].Preset, loop);
                }
            tired.RemoveAll(stack => stack.Preset.Fatigue == null);
            this.bank = bank;
            recorder?.NoteBank();
        }

        /// <summary>For adapters: a direction in the world, in the view's axes with y up.</summary>
        protected virtual Point ToView(Point direction) => direction;

        // For adapters, before Update. It eases a play out of view once the engine has held it for
        // a while, and back when it goes on.
        internal void FollowEngine(double dt, double speed)
        {
            engineSpeed = speed;
            engineStillFor = speed == 0 ? engineStillFor + dt : 0;
            double hidden = Math.Min(engineStillFor - HoldTime, PauseTime);
            foreach (Body body in bodies)
                foreach (Stack stack in body.Stacks)
                    foreach (Play play in stack.Plays)
                    {
                        if (IsHeld(play)) play.Hidden = Math.Max(play.Hidden, hidden);
                        else if (play.Time == 0) play.Hidden = 0; // a new one keeps its attack
                        else play.Hidden = Math.Max(play.Hidden - dt, 0);
                    }
        }

        // For adapters.
        internal double FreezeLeft => freeze.Left;

        internal Func<object, bool> IsGone { get; set; }

        internal void ListObjects(List<object> things)
        {
            things.Clear();
            foreach (object thing in objects.Keys) things.Add(thing);
        }

        internal static void Say(string message)
        {
#if UNITY_EDITOR
            global::UnityEngine.Debug.Log("Shake: " + message);
#else
            Console.Error.WriteLine("Shake: " + message);
#endif
        }

        bool IsHeld(Play play) => engineSpeed == 0 && !play.Unscaled;

        Call CallOf(
            string name, Point? at, Point? direction, double strength, double rate, long? seed,
            bool ignoreTimeScale, object on, double? duration) => new Call
            {
                Name = name, At = at, Direction = direction, Strength = strength, Rate = rate,
                Seed = seed, Unscaled = ignoreTimeScale, On = on, Duration = duration,
                ObjectPlace = on == null ? null : PlaceOf?.Invoke(on),
            };

        Body BodyOf(object thing)
        {
            Body body;
            return thing != null && objects.TryGetValue(thing, out body) ? body : null;
        }

        // Returns how much of dt the world gets.
        double Step(double dt)
        {
            for (int i = bodies.Count - 1; i >= 0; i--)
            {
                Body body = bodies[i];
                if (body != view && IsGone != null && IsGone(body.Thing)) body.Drop();
                body.Advance(Paused ? 0 : dt, timeScale, listener);
                if (body == view || body.Stacks.Count > 0) continue;
                objects.Remove(body.Thing);
                bodies.RemoveAt(i);
            }
            if (tired.Count > 0 && !Paused) Recover(dt * timeScale);
            double gone = pausedFor + (Paused ? dt : -dt);
            pausedFor = gone > PauseTime - Maths.Hair ? PauseTime : gone < Maths.Hair ? 0 : gone;
            double moving = freeze.Advance(dt);
            NoteUpdate(dt);
            return moving;
        }

        // What the player's two intensities and a pause leave of it.
        Offset AsSet(Offset sum)
        {
            double scale = intensity * Maths.Smoothstep(1 - pausedFor / PauseTime);
            sum = new Offset(sum.X, sum.Y, sum.Roll * rollIntensity, sum.Zoom);
            return sum * scale + new Offset(); // adding makes -0 plain 0
        }

        void ReleaseAll(double? over)
        {
            bool hadWork = Active || Frozen;
            foreach (Body body in bodies)
                foreach (Stack stack in body.Stacks) stack.Plays.ForEach(play => play.Stop(over));
            sustaining.Clear();
            freeze = new Freeze();
            if (hadWork) recorder?.Note("stop_all", over);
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
}
