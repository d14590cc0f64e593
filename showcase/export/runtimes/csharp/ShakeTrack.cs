// One layer of one play.

namespace Shake
{
    // In here they come before a game's own names.
    using global::System;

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
        public double ReleasedAt = double.PositiveInfinity, ReleaseTime;
        public Glide Weight = new Glide(1); // its side of the crossfade from one bank to the next

        readonly ulong seed;
        readonly double[] loop;
        double releasedFrom = 1; // the share that an earlier release had left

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
            age >= Layer.Lifetime - Maths.Hair || ReleaseTime - (time - ReleasedAt) <= Maths.Hair
            || (Weight.Target == 0 && Weight.At(time) <= Maths.Hair);

        // What its delay, envelope, release and weight leave of it.
        public double LevelAt(double time, double age)
        {
            if (age <= -Maths.Hair) return 0;
            return Layer.Envelope(Math.Max(age, 0)) * Weight.At(time) * FallenTo(time);
        }

        // A second release counts only if it ends sooner.
        public void Release(double time, double over)
        {
            if (time + over >= ReleasedAt + ReleaseTime - Maths.Hair) return;
            releasedFrom = FallenTo(time);
            ReleasedAt = time;
            ReleaseTime = over;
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

        double FallenTo(double time) => time < ReleasedAt
            ? 1
            : releasedFrom * Maths.Smoothstep(1 - (time - ReleasedAt) / ReleaseTime);

        static double Share(ulong bits) => (int)(bits & 0xFFFF) / 32767.5 - 1;
    }
}
