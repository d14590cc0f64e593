// A stand-in for what the component uses of Unity, after its scripting reference.
using System;
using System.Collections;
using System.Collections.Generic;

namespace UnityEditor
{
    public enum PlayModeStateChange { ExitingPlayMode, EnteredEditMode }

    public static class EditorApplication
    {
        public static bool isPlaying = true;
        public static Action<PlayModeStateChange> playModeStateChanged;
    }

    public static class AssemblyReloadEvents { public static Action beforeAssemblyReload; }

    public static class AssetDatabase
    {
        public static void DisallowAutoRefresh() => Console.WriteLine("= disallow");
        public static void AllowAutoRefresh() => Console.WriteLine("= allow");
        public static void Refresh() => Console.WriteLine("= refresh");
    }
}

namespace UnityEngine
{
    public static class Debug { public static void Log(object message) => Console.WriteLine(message); }
    public class RequireComponent : Attribute { public RequireComponent(Type type) { } }
    public class TooltipAttribute : Attribute { public TooltipAttribute(string text) { } }
    public class WaitForEndOfFrame { }
    public class Motion { }
    public class Coroutine { public IEnumerator steps; }

    public class DefaultExecutionOrder : Attribute
    {
        public readonly int order;
        public DefaultExecutionOrder(int order) { this.order = order; }
    }

    public static class Time
    {
        public static float timeScale = 1, deltaTime = 0.05f, unscaledDeltaTime = 0.05f, maximumDeltaTime = 1f / 3;
        public static int frameCount;
    }

    public struct Rect
    {
        public float x, y, width, height;
        public Rect(float x, float y, float width, float height) { this.x = x; this.y = y; this.width = width; this.height = height; }
    }

    public enum KeyCode { F9 }

    public static class Input
    {
        public static bool isDown;

        public static bool GetKey(KeyCode key)
        {
#if ENABLE_INPUT_SYSTEM
            throw new InvalidOperationException("the old input manager is turned off");
#else
            return isDown;
#endif
        }
    }

#if ENABLE_INPUT_SYSTEM
    namespace InputSystem
    {
        public enum Key { None, F9 }
        public class KeyControl { public bool isPressed; }

        public class Keyboard
        {
            public static Keyboard current = new Keyboard();
            public KeyControl this[Key key] => new KeyControl { isPressed = key == Key.F9 && Input.isDown };
        }
    }
#endif

    public static class Mathf
    {
        public const float Deg2Rad = (float)(Math.PI / 180), Rad2Deg = (float)(180 / Math.PI);
        public static float Max(float a, float b) => Math.Max(a, b);
        public static float Min(float a, float b) => Math.Min(a, b);
        public static float Clamp(float a, float low, float high) => a < low ? low : a > high ? high : a;
        public static float Round(float a) => (float)Math.Round(a);
        public static float Tan(float a) => (float)Math.Tan(a);
        public static float Atan(float a) => (float)Math.Atan(a);
    }

    // It has no parent.
    public class Transform
    {
        public Vector3 localPosition = new Vector3(5, 7, -10);
        public Vector3 localScale = new Vector3(1, 1, 1);
        public bool isDestroyed;
        public Quaternion localRotation = Quaternion.Euler(0, 0, 0);
        public Vector3 position { get { return localPosition; } set { localPosition = value; } }
        public Quaternion rotation { get { return localRotation; } set { localRotation = value; } }
        public Vector3 right => rotation * new Vector3(1, 0, 0);
        public Vector3 up => rotation * new Vector3(0, 1, 0);
        public Vector3 forward => rotation * Vector3.forward;
        public static implicit operator bool(Transform transform) => transform != null && !transform.isDestroyed;
    }

    // Every one is on the main camera.
    public class MonoBehaviour
    {
        public readonly List<Coroutine> coroutines = new List<Coroutine>();
        public bool enabled = true;
        public bool isActiveAndEnabled => enabled;
        public Transform transform => Camera.main.transform;
        public T GetComponent<T>() => (T)(object)Camera.main;
        public void StopCoroutine(Coroutine coroutine) => coroutines.Remove(coroutine);

        public Coroutine StartCoroutine(IEnumerator steps)
        {
            steps.MoveNext();
            coroutines.Add(new Coroutine { steps = steps });
            return coroutines[coroutines.Count - 1];
        }
    }

    public class Camera
    {
        const float SensorHeight = 24;

        public static Camera main = new Camera();
        public readonly Transform transform = new Transform();
        public object component;
        public bool orthographic = true, usePhysicalProperties;
        public float orthographicSize = 1.5f, fieldOfView = 60, focalLength = 50;
        public int pixelWidth = 400, pixelHeight = 300;
        public Matrix4x4? ownProjection;

        public float aspect => (float)pixelWidth / pixelHeight;

        public T GetComponent<T>() => (T)component;

        public Matrix4x4 projectionMatrix
        {
            get
            {
                float half = orthographic ? orthographicSize
                    : usePhysicalProperties ? SensorHeight / 2 / focalLength
                    : Mathf.Tan(fieldOfView / 2 * Mathf.Deg2Rad);
                return ownProjection ?? Matrix4x4.Scale(new Vector3(1 / (half * aspect), 1 / half, 1));
            }
            set { ownProjection = value; }
        }

        public void ResetProjectionMatrix()
        {
            ownProjection = null;
            usePhysicalProperties = false;
        }

        public Vector3 WorldToScreenPoint(Vector3 point)
        {
            Vector3 way = point - transform.position;
            float depth = Vector3.Dot(way, transform.forward), divisor = orthographic ? 1 : depth;
            double x = Vector3.Dot(way, transform.right) / divisor, y = Vector3.Dot(way, transform.up) / divisor;
            Matrix4x4 m = projectionMatrix;
            return new Vector3(
                (float)(m.m00 * x + m.m01 * y + m.x + 1) * pixelWidth / 2,
                (float)(m.m10 * x + m.m11 * y + m.y + 1) * pixelHeight / 2, depth);
        }

        public Vector3 ScreenToWorldPoint(Vector3 point)
        {
            Matrix4x4 m = projectionMatrix;
            float u = 2 * point.x / pixelWidth - 1 - m.x, v = 2 * point.y / pixelHeight - 1 - m.y;
            float factor = (orthographic ? 1 : point.z) / (m.m00 * m.m11 - m.m01 * m.m10);
            var way = new Vector3((m.m11 * u - m.m01 * v) * factor, (m.m00 * v - m.m10 * u) * factor, point.z);
            return transform.position + transform.rotation * way;
        }
    }

    public struct Vector3
    {
        public float x, y, z;
        public Vector3(float x, float y, float z) { this.x = x; this.y = y; this.z = z; }
        public static Vector3 forward => new Vector3(0, 0, 1);
        public static Vector3 operator +(Vector3 p, Vector3 q) => new Vector3(p.x + q.x, p.y + q.y, p.z + q.z);
        public static Vector3 operator -(Vector3 p, Vector3 q) => p + -q;
        public static Vector3 operator -(Vector3 p) => p * -1;
        public static Vector3 operator *(Vector3 p, float f) => new Vector3(p.x * f, p.y * f, p.z * f);
        public static Vector3 operator /(Vector3 p, float f) => p * (1 / f);
        public static float Dot(Vector3 p, Vector3 q) => p.x * q.x + p.y * q.y + p.z * q.z;
        public static Vector3 Cross(Vector3 p, Vector3 q) =>
            new Vector3(p.y * q.z - p.z * q.y, p.z * q.x - p.x * q.z, p.x * q.y - p.y * q.x);
    }

    // A positive angle about z turns +x towards +y, about y +z towards +x, and about x +y towards +z.
    public struct Quaternion
    {
        Vector3 axis;
        float w;

        static Quaternion About(Vector3 unit, double degrees) => new Quaternion
        {
            axis = unit * (float)Math.Sin(degrees * Math.PI / 360), w = (float)Math.Cos(degrees * Math.PI / 360),
        };

        public static Quaternion AngleAxis(float degrees, Vector3 unit) => About(unit, degrees);

        public static Quaternion Euler(float x, float y, float z) =>
            About(new Vector3(0, 1, 0), y) * About(new Vector3(1, 0, 0), x) * About(Vector3.forward, z);

        public static Quaternion LookRotation(Vector3 way) => Euler(
            (float)-Math.Atan2(way.y, Math.Sqrt(way.x * way.x + way.z * way.z)) * Mathf.Rad2Deg,
            (float)Math.Atan2(way.x, way.z) * Mathf.Rad2Deg, 0);

        public static Quaternion operator *(Quaternion p, Quaternion q) => new Quaternion
        {
            axis = q.axis * p.w + p.axis * q.w + Vector3.Cross(p.axis, q.axis),
            w = p.w * q.w - Vector3.Dot(p.axis, q.axis),
        };

        public static Vector3 operator *(Quaternion q, Vector3 v) =>
            v + Vector3.Cross(q.axis, Vector3.Cross(q.axis, v) + v * q.w) * 2;
    }

    // Only what acts on x and y.
    public struct Matrix4x4
    {
        public float m00, m01, m10, m11, x, y;
        public static Matrix4x4 Scale(Vector3 v) => new Matrix4x4 { m00 = v.x, m11 = v.y };
        public static Matrix4x4 Translate(Vector3 v) => new Matrix4x4 { m00 = 1, m11 = 1, x = v.x, y = v.y };

        public static Matrix4x4 Rotate(Quaternion q)
        {
            Vector3 right = q * new Vector3(1, 0, 0), up = q * new Vector3(0, 1, 0);
            return new Matrix4x4 { m00 = right.x, m10 = right.y, m01 = up.x, m11 = up.y };
        }

        public static Matrix4x4 operator *(Matrix4x4 m, Matrix4x4 n) => new Matrix4x4
        {
            m00 = m.m00 * n.m00 + m.m01 * n.m10, m01 = m.m00 * n.m01 + m.m01 * n.m11, x = m.m00 * n.x + m.m01 * n.y + m.x,
            m10 = m.m10 * n.m00 + m.m11 * n.m10, m11 = m.m10 * n.m01 + m.m11 * n.m11, y = m.m10 * n.x + m.m11 * n.y + m.y,
        };
    }
}
