// The motion of each kind of layer, and the steps that the view's sum passes through.

namespace Shake
{
    // In here they come before a game's own names.
    using global::System;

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
}
