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

        partial void NotePlay(long number, string name, Cause cause)
        {
            if (recorder == null) return;
            Point? onScreen = null;
            if (cause.At.HasValue) onScreen = ToView(Maths.Between(listener, cause.At.Value));
            recorder.Note(
                "play", number, name, cause.Seed, cause.Unscaled, cause.Aim,
                cause.Strength, cause.Rate, cause.At, listener, onScreen);
        }

        partial void NoteSet(Play play, Point? at, double over) =>
            recorder?.Note(play.SetLine(at, listener, over));

        partial void NoteStop(Play play) => recorder?.Note("stop", play.Cause.Number);

        partial void NoteStopAll() => recorder?.Note("stop_all");

        partial void NoteReset() => recorder?.Note("reset", Paused);

        partial void NoteUpdate(double dt)
        {
            recorder?.Pass(dt);
            recorder?.Note("update", dt, timeScale, Paused, 0, engineStillFor, listener);
        }

        partial void NoteBank() => recorder?.NoteBank();

        List<object[]> Snapshot()
        {
            var lines = new List<object[]> { new object[] { "snapshot", pausedFor } };
            foreach (Stack stack in playing)
                foreach (Play play in stack.Plays)
                    if (!play.Over && !stack.IsLost) lines.Add(play.RunningLine(stack.Preset.Name));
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
                if (value is double)
                    return ((double)value).ToString("G17", CultureInfo.InvariantCulture);
                if (value is bool) return (bool)value ? "1" : "0";
                if (value is string) return $"\"{Uri.EscapeDataString((string)value)}\"";
                if (value is Point) return Spelt(((Point)value).X) + "," + Spelt(((Point)value).Y);
                var numbers = value as List<double>;
                if (value == null || numbers?.Count == 0) return "-";
                if (numbers != null) return string.Join(",", numbers.ConvertAll(n => Spelt(n)));
                return Convert.ToString(value, CultureInfo.InvariantCulture);
            }
        }
    }

    partial class Play
    {
        public object[] SetLine(Point? to, Point listener, double over) =>
            new object[] { "set", Cause.Number, strength.Target, rate.Target, to, listener, over };

        public object[] RunningLine(string name)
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
