// What Live does while a game is being made: it follows the export, and saves a log when asked.
// The showcase's window finds the logs in a hidden folder of its workspace, and clears them away.
// Without DEBUG, the compiler leaves out both this and the game's calls of it.

namespace Shake
{
    // In here they come before a game's own names.
    using global::System.Diagnostics;
#if DEBUG
    using global::System;
    using global::System.Collections;
    using global::System.Globalization;
    using global::System.IO;
    using global::System.Runtime.CompilerServices;
    using global::System.Threading.Tasks;
#endif

    public partial class Shaker
    {
        /// <summary>
        /// Call it in each frame. With DEBUG it follows the export, and keeps the last 30 seconds.
        /// </summary>
        /// <param name="save">Whether your key is down. Each press saves one log.</param>
        [Conditional("DEBUG")]
        public void Live(bool save = false)
        {
#if DEBUG
            if (recorder == null) Record();
            Bank newest = Export.NewestBank();
            if (newest != followed) SetBank(followed = newest);
            if (save && !wasSaving) Export.SaveLog(recorder.Text());
            wasSaving = save;
#endif
        }

#if DEBUG
        Bank followed;
        bool wasSaving;

        // The folder that this file was compiled from.
        static class Export
        {
            const string Workspace = "."; // from this folder
            const string BankFile = ".presets.txt"; // Unity passes over a name with a dot in front
            const int LookEveryMilliseconds = 100;

            static readonly string folder = Path.GetDirectoryName(ThisFile());
            static readonly Stopwatch sinceLook = new Stopwatch();
            static string lastMark;
            static Task looking; // on another thread, since reading a bank would drop a frame
            static volatile Bank newest;

            // It is null until one has loaded.
            public static Bank NewestBank()
            {
                HoldUnitysCompiler();
                bool isDue = sinceLook.ElapsedMilliseconds >= LookEveryMilliseconds;
                if (looking == null || (isDue && looking.IsCompleted))
                {
                    sinceLook.Restart();
                    looking = Task.Run(() => Look(Path.Combine(folder, BankFile)));
                }
                return newest;
            }

            public static void SaveLog(string text)
            {
                string workspace = Path.GetFullPath(Path.Combine(folder, Workspace));
                string logs = Path.Combine(workspace, ".shake-logs");
                string stem = Path.Combine(logs, $"fight-{DateTime.UtcNow.Ticks}");
                try
                {
                    if (!Directory.Exists(workspace))
                        throw new IOException($"There is no folder {workspace}. Export again.");
                    Directory.CreateDirectory(logs);
                    File.WriteAllText(Path.Combine(logs, ".gitignore"), "*\n");
                    File.WriteAllText(stem + ".part", text); // the window must not find half a log
                    File.Move(stem + ".part", stem + ".log");
                    Say($"saved {stem}.log");
                }
                catch (Exception error)
                    when (error is IOException || error is UnauthorizedAccessException)
                {
                    Say($"cannot save the log: {error.Message}");
                }
            }

            static string ThisFile([CallerFilePath] string path = "") => path;

            static void Look(string path)
            {
                try
                {
                    if (File.Exists(path)) Load(path);
                }
                catch (Exception error) // whatever is wrong with the file, the game goes on
                {
                    Say($"{path} is skipped: {error.Message}");
                }
            }

            static void Load(string path)
            {
                const FileShare withTheExport = FileShare.ReadWrite | FileShare.Delete;
                using (var file = File.Open(path, FileMode.Open, FileAccess.Read, withTheExport))
                using (var lines = new StreamReader(file))
                {
                    string mark = lines.ReadLine() + file.Length; // that line holds a checksum
                    if (mark == lastMark) return;
                    lastMark = mark;
                    var loaded = (Bank)Read(typeof(Bank), lines);
                    new Shaker(loaded); // which throws if a shaker cannot take it
                    newest = loaded;
                }
            }

            // The specification of runtimes describes the file.
            static object Read(Type type, TextReader lines)
            {
                string line = lines.ReadLine();
                if (line == null) throw new FormatException("It is cut short.");
                type = Nullable.GetUnderlyingType(type) ?? type;
                if (type == typeof(string)) return Uri.UnescapeDataString(line);
                if (type.IsEnum) return Enum.Parse(type, line);
                if (type.IsPrimitive)
                    return Convert.ChangeType(line, type, CultureInfo.InvariantCulture);
                if (type == typeof(Offset))
                {
                    var channels = (double[])ReadList(typeof(double), int.Parse(line), lines);
                    return new Offset(channels[0], channels[1], channels[2], channels[3]);
                }
                if (type.IsArray) return ReadList(type.GetElementType(), int.Parse(line), lines);
                return ReadFields(type.IsAbstract ? type.GetNestedType(line) : type, lines);
            }

            static object ReadList(Type type, int count, TextReader lines)
            {
                if (type == typeof(int)) // the noise, which is far too long for the general way
                    return Array.ConvertAll(new int[count], _ => ReadWholeNumber(lines));
                IList list = Array.CreateInstance(type, count);
                for (int i = 0; i < count; i++) list[i] = Read(type, lines);
                return list;
            }

            static int ReadWholeNumber(TextReader lines) =>
                int.Parse(lines.ReadLine(), CultureInfo.InvariantCulture);

            static object ReadFields(Type type, TextReader lines)
            {
                object made = Activator.CreateInstance(type);
                string name;
                while ((name = (string)Read(typeof(string), lines)) != "end")
                    type.GetField(name).SetValue(made, Read(type.GetField(name).FieldType, lines));
                return made;
            }

#if UNITY_EDITOR
            static bool isHolding;

            // An export also rewrites Presets.cs, and compiling that would reset the running game.
            static void HoldUnitysCompiler()
            {
                if (isHolding || !global::UnityEditor.EditorApplication.isPlaying) return;
                isHolding = true;
                global::UnityEditor.AssetDatabase.DisallowAutoRefresh();
                global::UnityEditor.EditorApplication.playModeStateChanged += LetItCompile;
                global::UnityEditor.AssemblyReloadEvents.beforeAssemblyReload += LetGo;
            }

            static void LetItCompile(global::UnityEditor.PlayModeStateChange change)
            {
                if (change != global::UnityEditor.PlayModeStateChange.EnteredEditMode) return;
                LetGo();
                global::UnityEditor.AssetDatabase.Refresh();
            }

            static void LetGo()
            {
                global::UnityEditor.AssetDatabase.AllowAutoRefresh();
                global::UnityEditor.EditorApplication.playModeStateChanged -= LetItCompile;
                global::UnityEditor.AssemblyReloadEvents.beforeAssemblyReload -= LetGo;
                isHolding = false;
            }
#else
            static void HoldUnitysCompiler() { }
#endif
        }
#endif
    }
}
