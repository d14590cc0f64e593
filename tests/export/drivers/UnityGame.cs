// Makes the calls of tests/export/camera_table.py on the stand-in, in the order of Unity's frame.
// The first argument is "projection" or "pose", and the second the sort of lens.
using System;
using System.Globalization;
using System.IO;
using System.Linq;
using System.Reflection;
using UnityEngine;

static class UnityGame
{
    const float Depth = 10, PixelsPerUnit = 100;
    const int OrderOfCinemachine = 100;

    static Shake.CameraShake shake, second;
    static Transform victim, drawnVictim;
    static float seconds, savedScale;
    static Camera twin; // it gets all that the game does to its camera, and no shake
    static Camera rendered; // the camera as it was at the last rendering
    static string mode, lens, sort;

    static void Main(string[] arguments)
    {
        CultureInfo.CurrentCulture = CultureInfo.InvariantCulture;
        mode = arguments[0];
        lens = arguments[1];
        int order = typeof(Shake.CameraShake).GetCustomAttribute<DefaultExecutionOrder>().order;
        Require(order > OrderOfCinemachine, "it must run after other scripts");
        foreach (string[] words in File.ReadLines("calls.txt").Select(line => line.Split(' ')))
            Make(words[0], words.ElementAtOrDefault(1), words.Skip(1).Select(Number).ToArray());
    }

    static float Number(string word)
    {
        float number;
        return float.TryParse(word, out number) ? number : 0;
    }

    static void Require(bool holds, string what)
    {
        if (!holds) throw new InvalidOperationException(what);
    }

    static void Send(string message, Shake.CameraShake to) =>
        to.GetType().GetMethod(message, BindingFlags.NonPublic | BindingFlags.Instance).Invoke(to, null);

    static void Send(string message)
    {
        foreach (var each in new[] { second, shake })
            if (each != null && each.enabled) Send(message, each);
    }

    static void Make(string call, string word, float[] n)
    {
        switch (call)
        {
            case "begin": Begin(word, (int)n[1], (int)n[2]); break;
            case "set": Set(word, n[1]); break;
            case "paused": shake.Shaker.Paused = n[0] == 1; break;
            case "play": shake.Play(word, at: Cause(n[1], n[2]), ignoreTimeScale: n[3] == 1); break;
            case "teleport":
                foreach (Camera each in new[] { twin, Camera.main }) each.transform.position += new Vector3(n[0] / PixelsPerUnit, 0, 0);
                break;
            case "stop": shake.Shaker.StopAll(); break;
            case "pause": Time.timeScale = 1 - n[0]; break;
            case "time_scale": Time.timeScale = n[0]; break;
            case "frames": for (int i = 0; i < n[0]; i++) Frame(0.05f); break;
            case "hitch": Frame(n[0]); break;
            case "look":
                Shake.Motors motors = shake.Shaker.Motors;
                string shown = FromCentre(rendered, twin.ScreenToWorldPoint(OnScreen(n[0], n[1])));
                Console.WriteLine($"= {shown} {motors.Low + motors.High} {(shake.Shaker.Paused ? 1 : 0)}");
                break;
            case "bounds":
                Vector3 corner = Cause(n[0], n[3]);
                shake.bounds = new Rect(corner.x, corner.y, (n[2] - n[0]) / PixelsPerUnit, (n[3] - n[1]) / PixelsPerUnit);
                break;
            case "play_on":
                victim.position = twin.ScreenToWorldPoint(OnScreen(40, -20));
                Vector3 fromVictim = twin.transform.rotation * new Vector3(n[1] - 40, -20 - n[2], 0) / PixelsPerUnit;
                shake.Play(word, on: victim, at: word == "whole" ? Cause(n[1], n[2]) : victim.position + fromVictim);
                break;
            case "look_on":
                Vector3 arm = twin.ScreenToWorldPoint(OnScreen(n[0], n[1])) - victim.position;
                Console.WriteLine("= " + FromCentre(rendered, drawnVictim.position + drawnVictim.rotation * arm * drawnVictim.localScale.x));
                break;
            case "destroy": victim.isDestroyed = true; break;
            case "second": (second = second ?? new Shake.CameraShake()).Play(word); break;
            case "remove": Send("OnDisable", shake); shake.enabled = false; break;
            case "multiply": Time.timeScale *= n[0]; break;
            case "save": savedScale = Time.timeScale; break;
            case "restore": Time.timeScale = savedScale; break;
            case "passed": Console.WriteLine($"= {seconds} {Time.timeScale}"); seconds = 0; break;
            case "unproject": Console.WriteLine("= " + FromCentre(twin, shake.Unproject(OnScreen(n[0], n[1])))); break;
            default: throw new NotSupportedException(call);
        }
    }

    static void Begin(string itsSort, int width, int height)
    {
        if (shake != null)
        {
            Send("LateUpdate");
            Send("OnDisable");
            Require(IsAsTwin() && !Camera.main.ownProjection.HasValue && shake.coroutines.Count == 0, "it must let go");
            Require(Camera.main.usePhysicalProperties == (lens == "physical"), "it must stay physical");
        }
        sort = itsSort;
        second = null;
        victim = new Transform();
        Time.timeScale = 1;
        twin = NewCamera(width, height);
        Camera.main = NewCamera(width, height);
        shake = new Shake.CameraShake();
        if (mode == "projection") shake.poseMode = false;
        Send("OnEnable");
    }

    // A long lens, with which turning the camera is much like moving its picture.
    static Camera NewCamera(int width, int height)
    {
        var camera = new Camera
        {
            pixelWidth = width, pixelHeight = height, orthographicSize = height / 2 / PixelsPerUnit,
            orthographic = lens == "orthographic", usePhysicalProperties = lens == "physical",
            fieldOfView = 6, focalLength = 240,
        };
        if (sort == "turned") camera.transform.rotation = camera.orthographic ? Quaternion.Euler(0, 0, 30) : Quaternion.Euler(20, 50, 30);
        return camera;
    }

    static void Set(string setting, float value)
    {
        if (setting == "intensity") shake.Shaker.Intensity = value;
        if (setting == "roll_intensity") shake.Shaker.RollIntensity = value;
        if (setting == "reference_height") shake.referenceHeight = value;
        if (setting == "hit_stop_scale") shake.Shaker.HitStopScale = value;
        if (setting == "snap") shake.snap = value;
    }

    static void Frame(float dt)
    {
        Time.frameCount++;
        Time.unscaledDeltaTime = dt;
        seconds += Time.deltaTime = Math.Min(dt, Time.maximumDeltaTime) * Time.timeScale;
        Vector3 victimsPlace = victim.position;
        Camera camera = Camera.main;
        Send("Update");
        Direct(camera);
        Direct(twin);
        Send("LateUpdate");
        Require(mode == "pose" ? !camera.ownProjection.HasValue : IsAsTwin(), "a mode must keep to its own means");
        rendered = new Camera { pixelWidth = camera.pixelWidth, pixelHeight = camera.pixelHeight, orthographic = camera.orthographic };
        rendered.projectionMatrix = camera.projectionMatrix;
        rendered.transform.position = camera.transform.position;
        rendered.transform.rotation = camera.transform.rotation;
        drawnVictim = new Transform { position = victim.position, rotation = victim.rotation, localScale = victim.localScale };
        foreach (Coroutine each in shake.coroutines)
            if (each.steps.Current is WaitForEndOfFrame) each.steps.MoveNext();
        Require(IsAsTwin(), "the pose must be given back");
        Require(victim.position.Equals(victimsPlace) && victim.localScale.x == 1, "so must the victim's");
    }

    // The game's own scripts, which read the camera as well as set it.
    static void Direct(Camera camera)
    {
        Vector3 place = camera.transform.position;
        if (sort == "at_edge") camera.transform.position = new Vector3(Math.Max(place.x - 1, 5), place.y, place.z);
        if (sort != "scripted") return;
        camera.transform.position = place + new Vector3(0.07f, 0, 0);
        camera.transform.rotation = Quaternion.Euler(0, 0, 0);
        camera.orthographicSize = camera.pixelHeight / 2 / PixelsPerUnit;
        camera.fieldOfView = 6;
    }

    static bool IsAsTwin()
    {
        Camera camera = Camera.main;
        return camera.transform.position.Equals(twin.transform.position) && camera.transform.rotation.Equals(twin.transform.rotation)
            && camera.orthographicSize == twin.orthographicSize && camera.fieldOfView == twin.fieldOfView && camera.focalLength == twin.focalLength;
    }

    static Vector3 Cause(float x, float y) => twin.transform.position + twin.transform.rotation * new Vector3(x, -y, 0) / PixelsPerUnit;

    static Vector3 OnScreen(float x, float y) => new Vector3(twin.pixelWidth / 2 + x, twin.pixelHeight / 2 - y, Depth);

    static string FromCentre(Camera camera, Vector3 place)
    {
        Vector3 point = camera.WorldToScreenPoint(place);
        return $"{point.x - camera.pixelWidth / 2} {camera.pixelHeight / 2 - point.y}";
    }
}
