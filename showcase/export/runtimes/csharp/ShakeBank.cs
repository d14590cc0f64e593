// The bank, which Presets.cs fills. The specification of runtimes says what each field means.

namespace Shake
{
    // In here they come before a game's own names.
    using global::System;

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
        public double HitStop;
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
        public string Moves;
        public double MotorLow, MotorHigh;
        public double[] OutlineTimes, OutlineLevels;

        internal bool IsIn(Shaker.Part part) => part == Shaker.Part.Alone
            ? Moves != "object"
            : (Moves == "view") == (part == Shaker.Part.View);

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
}
