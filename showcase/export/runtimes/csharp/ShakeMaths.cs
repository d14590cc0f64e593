// Arithmetic, randomness, and the checks on a game's arguments.

namespace Shake
{
    // In here they come before a game's own names.
    using global::System;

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
            if (IsFinite(point.X) && IsFinite(point.Y) && IsFinite(point.Z)) return point;
            throw new ArgumentOutOfRangeException(name, point, "It must be finite numbers.");
        }

        static bool IsFinite(double value) => Math.Abs(value) <= double.MaxValue;
    }

    static class Maths
    {
        // Summed frame times may fall this far short of the time that they add up to.
        public const double Hair = 1e-9;
        public const ulong Golden = 0x9E3779B97F4A7C15;

        public static double Smoothstep(double u) => u <= 0 ? 0 : u >= 1 ? 1 : u * u * (3 - 2 * u);

        public static Point Between(Point from, Point to) =>
            new Point(to.X - from.X, to.Y - from.Y, to.Z - from.Z);

        public static double Length(Point way) => Hypot(Hypot(way.X, way.Y), way.Z);

        // In the plane of X and Y.
        public static Point? Unit(Point way)
        {
            double length = Hypot(way.X, way.Y);
            if (length == 0 || double.IsInfinity(length)) return null;
            return new Point(way.X / length, way.Y / length);
        }

        static double Hypot(double x, double y)
        {
            double longer = Math.Max(Math.Abs(x), Math.Abs(y)); // their squares could overflow
            if (longer == 0 || double.IsInfinity(longer)) return longer;
            return longer * Math.Sqrt(x / longer * (x / longer) + y / longer * (y / longer));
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
