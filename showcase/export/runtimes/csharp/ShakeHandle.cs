// What a game holds: its plays, and the player's setting for each group.

namespace Shake
{
    // In here they come before a game's own names.
    using global::System.Collections.Generic;

    /// <summary>A game's hold on one play. It is safe to use after the play is over.</summary>
    public sealed class Handle
    {
        // The object's and the view's. The first play of each is its main one.
        readonly List<List<Play>> parts;
        readonly Shaker shaker;

        internal Handle(List<List<Play>> parts, Shaker shaker)
        {
            this.parts = parts;
            this.shaker = shaker;
        }

        /// <summary>True until the play is silent for good, which is after its release.</summary>
        public bool Active => parts.Exists(plays => plays.Exists(play => !play.Over));

        // By which a log knows it.
        internal long Number => parts[0][0].Cause.Number;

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
            if (parts.TrueForAll(plays => plays[0].Over)) return;
            foreach (List<Play> plays in parts)
            {
                if (at.HasValue) plays[0].SetPlace(at.Value, shaker.Listener, over);
                if (strength.HasValue) plays[0].SetStrength(strength.Value, over);
                if (rate.HasValue) plays[0].SetRate(rate.Value, over);
            }
            shaker.NoteSet(Number, strength, rate, at, over);
        }

        /// <summary>Fall to silence over each layer's release.</summary>
        public void Stop() => Release(null);

        /// <summary>Fall to silence over so many seconds.</summary>
        public void Stop(double over) => Release(Check.NonNegative(nameof(over), over));

        void Release(double? over)
        {
            if (!Active) return;
            foreach (List<Play> plays in parts) plays.ForEach(play => play.Stop(over));
            shaker.NoteStop(Number, over);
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
}
