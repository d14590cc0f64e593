// Keeps a shaker's recent calls for Record. The specification of runtimes describes the log.
// It only notes values as they come. They are spelt in Text, and the showcase does the thinking.

namespace Shake
{
    // In here they come before a game's own names.
    using global::System;
    using global::System.Collections.Generic;
    using global::System.Globalization;
    using global::System.Text;

    public partial class Shaker
    {
        const double LongestRecording = 300;

        Recorder recorder;

        // For adapters, in a log: the view's width and height, the reference height and the snap.
        internal Func<double[]> DescribeView { get; set; }

        /// <summary>
        /// Keep the calls of the last seconds, 300 at most. An earlier recorder stops.
        /// </summary>
        public Recorder Record(double seconds = 30)
        {
            if (seconds > 0 && seconds <= LongestRecording)
                return recorder = new Recorder(this, seconds);
            string rule = $"It must be above 0 and at most {LongestRecording}.";
            throw new ArgumentOutOfRangeException(nameof(seconds), seconds, rule);
        }

        internal void NoteSet(
            long handle, double? strength, double? rate, Point? at, double over) =>
            recorder?.Note("set", handle, strength, rate, at, listener, over);

        internal void NoteStop(long handle, double? over) => recorder?.Note("stop", handle, over);

        void NotePlay(long handle, Call call, Cause cause, long? thing, Point objectAim) =>
            recorder?.Note(
                "play", handle, call.Name, cause.Seed, cause.Unscaled, cause.Aim,
                cause.Strength, cause.Rate, cause.At, listener, OnScreen(cause.At),
                cause.Duration, thing, objectAim, OnScreen(call.ObjectPlace));

        Point? OnScreen(Point? place) => place.HasValue
            ? ToView(new Point(place.Value.X - listener.X, place.Value.Y - listener.Y))
            : (Point?)null;

        void NoteUpdate(double dt)
        {
            recorder?.Pass(dt);
            recorder?.Note("update", dt, timeScale, Paused, 0, engineStillFor, listener);
        }

        List<object[]> Snapshot()
        {
            var lines = new List<object[]> { new object[] { "snapshot", pausedFor, freeze.Left } };
            foreach (Body body in bodies)
                foreach (Stack stack in body.Stacks.FindAll(each => !each.IsLost))
                    foreach (Play play in stack.Plays)
                        if (!play.Over) lines.Add(play.RunningLine(stack.Preset.Name, body.Number));
            foreach (Stack stack in tired)
                lines.Add(new object[] { "tired", stack.Preset.Name, stack.Freshness });
            return lines;
        }

        // It is nested, since a new name in the namespace could clash with one of a game's.
        /// <summary>Keeps a shaker's recent calls.</summary>
        public sealed class Recorder
        {
            const int LogVersion = 1, PageCalls = 5000, MostLines = 100000;
            const double PageSeconds = 2;

            // A snapshot, and then calls.
            sealed class Page
            {
                public List<object[]> Lines;
                public int Calls;
                public double Seconds;
            }

            readonly Shaker shaker;
            readonly double seconds;
            List<Page> pages = new List<Page>(); // the newest first

            internal Recorder(Shaker shaker, double seconds)
            {
                this.shaker = shaker;
                this.seconds = seconds;
                TurnPage();
            }

            /// <summary>The log, which <c>showcase import</c> turns into a recording.</summary>
            public string Text()
            {
                var text = new StringBuilder($"shake-log {LogVersion}\nseconds {Spelt(seconds)}\n");
                double[] view = shaker.DescribeView?.Invoke();
                if (view != null)
                    text.Append("view " + Spelt(new List<double>(view)).Replace(',', ' ') + "\n");
                for (int i = pages.Count - 1; i >= 0; i--)
                    foreach (object[] line in pages[i].Lines)
                    {
                        text.Append(line[0]);
                        for (int j = 1; j < line.Length; j++)
                            text.Append(' ').Append(Spelt(line[j]));
                        text.Append('\n');
                    }
                return text.Append("end\n").ToString();
            }

            // Each call is noted after it is made.
            internal void Note(params object[] line)
            {
                Page page = pages[0];
                page.Lines.Add(line);
                if (++page.Calls >= PageCalls || page.Seconds >= PageSeconds) TurnPage();
            }

            internal void Pass(double dt) => pages[0].Seconds += dt;

            internal void NoteBank()
            {
                pages[0].Lines.Add(new object[] { "bank" });
                TurnPage();
            }

            void TurnPage()
            {
                var kept = new List<Page> { new Page { Lines = shaker.Snapshot() } };
                int count = kept[0].Lines.Count;
                double keptSeconds = 0;
                foreach (Page page in pages)
                {
                    count += page.Lines.Count;
                    if (keptSeconds >= seconds || count > MostLines) break;
                    keptSeconds += page.Seconds;
                    kept.Add(page);
                }
                pages = kept;
            }

            static string Spelt(object value)
            {
                if (double.PositiveInfinity.Equals(value)) return "-";
                if (value is double)
                    return ((double)value).ToString("G17", CultureInfo.InvariantCulture);
                if (value is bool) return (bool)value ? "1" : "0";
                if (value is string) return $"\"{Uri.EscapeDataString((string)value)}\"";
                var numbers = value is Point ? NumbersOf((Point)value) : value as List<double>;
                if (value == null || numbers?.Count == 0) return "-";
                if (numbers != null) return string.Join(",", numbers.ConvertAll(n => Spelt(n)));
                return Convert.ToString(value, CultureInfo.InvariantCulture);
            }

            static List<double> NumbersOf(Point point) => point.Z == 0
                ? new List<double> { point.X, point.Y }
                : new List<double> { point.X, point.Y, point.Z };
        }
    }

    partial class Play
    {
        public object[] RunningLine(string name, long? thing)
        {
            double begun = Math.Max(Time, Cause.Arrival);
            List<Track> released = tracks.FindAll(track => !double.IsInfinity(track.ReleasedAt));
            return new object[]
            {
                "running", Cause.Number, name, Cause.Seed, Unscaled, Cause.Aim, at, Sustained,
                Time, Cause.Arrival, ClockAt(begun), Cause.Freshness,
                RampOf(strength, Time), RampOf(rate, begun),
                RampOf(nearness, Time), RampOf(weight, Time),
                released.Count > 0 ? released[0].ReleasedAt : (double?)null,
                released.ConvertAll(track => (double)track.Index),
                Level?.At(Time), Level?.FeltRamp(Time), Level?.HitsToCome(Time),
                released.Find(track => track.ReleaseTime != track.Layer.Release)?.ReleaseTime,
                StopAt - Time, Cause.Part.ToString().ToLowerInvariant(), thing,
            };
        }

        public static List<double> RampOf(Glide glide, double time) =>
            new List<double> { glide.At(time), glide.Target, Math.Max(glide.End - time, 0) };
    }

    partial class Level
    {
        public List<double> FeltRamp(double now) => Play.RampOf(felt, now);

        public List<double> HitsToCome(double now)
        {
            var numbers = new List<double>();
            foreach (Pending hit in hits) numbers.AddRange(new[] { hit.Time - now, hit.Amount });
            return numbers;
        }
    }
}
