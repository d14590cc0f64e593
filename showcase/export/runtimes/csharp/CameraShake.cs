// The component for Unity. Other engines skip this file.

#if UNITY_5_3_OR_NEWER
namespace Shake
{
    // In here they come before a game's own names, such as a class called Camera.
    using global::System;
    using global::System.Collections;
    using global::System.Collections.Generic;
    using global::UnityEngine;

    /// <summary>
    /// Put it on a camera, and call Play. It moves the camera only while that renders, so your
    /// scripts never see the shake.
    /// </summary>
    [RequireComponent(typeof(Camera))]
    [DefaultExecutionOrder(32000)] // after whatever moves the camera, or sets its size
    public sealed partial class CameraShake : MonoBehaviour
    {
        const float SmallestMagnification = 0.05f;
        const double FeltMove = 1 - 1e-9; // a preset's pixel, less what rounding may have taken

        // Those that have `live` on, the oldest first.
        static readonly List<CameraShake> living = new List<CameraShake>();

        [Tooltip("In the editor, follow the export and record. A shipped game does neither.")]
        public bool live = false;
        [Tooltip("The key that saves the last 30 seconds, with Live on.")]
        public KeyCode recordKey = KeyCode.F9;
        [Tooltip("The presets' pixels are those of a view this high. 0 means the screen.")]
        public float referenceHeight = 720;
        [Tooltip("Move by multiples of this many screen pixels, with no roll or zoom. 0 is smooth.")]
        public float snap = 0;
        [Tooltip("An orthographic camera shows nothing beyond this. With no size, it has none.")]
        public Rect bounds = new Rect();
        [Tooltip("The pixels of a preset's falloff in one unit of the world.")]
        public float pixelsPerUnit = 100;
        [Tooltip("Who feels the shakes. With none, it is the camera.")]
        public Transform listener;
        [Tooltip("Move the camera while it renders. Off, it shakes the projection, so that the "
            + "camera's children shake too; temporal anti-aliasing then hides the shake.")]
        public bool poseMode = true;

        bool isProjectionShaken, wasPhysical;
        bool isPosed;
        Shown shown = new Shown { Size = 1 }; // of the view, in this frame
        Stance still, posed;
        Coroutine givingBack;

        /// <summary>For the player's settings, the pause and the motors.</summary>
        public Shaker Shaker { get; } = new Shaker(Presets.Bank);

        /// <summary>As Shaker.Play, with a place and a direction in the world.</summary>
        public Handle Play(
            string preset, Vector3? at = null, Vector3? direction = null, double strength = 1,
            double rate = 1, long? seed = null, bool ignoreTimeScale = false, Transform on = null,
            double? duration = null) => Make(
                false, preset, at, direction, strength, rate, seed, ignoreTimeScale, on, duration);

        /// <summary>
        /// As Play, in each frame in which its cause lasts. It is released 0.1 s after the last.
        /// </summary>
        public Handle Sustain(
            string preset, Vector3? at = null, Vector3? direction = null, double strength = 1,
            double rate = 1, long? seed = null, bool ignoreTimeScale = false, Transform on = null,
            double? duration = null) => Make(
                true, preset, at, direction, strength, rate, seed, ignoreTimeScale, on, duration);

        /// <summary>
        /// A place in the world as the shaker knows it, for Handle.Set. Distances count along x and
        /// y for an orthographic camera, and along all three axes for any other.
        /// </summary>
        public Point ToPoint(Vector3 place)
        {
            place *= pixelsPerUnit;
            if (View.orthographic) return new Point(place.x, place.y);
            return new Point(place.x, place.z, place.y);
        }

        /// <summary>As Camera.ScreenToWorldPoint, through the shaken picture.</summary>
        public Vector3 Unproject(Vector3 screenPoint)
        {
            bool needsPose = enabled && poseMode && !isPosed && shown.IsShaking;
            if (needsPose) TakePose();
            Vector3 point = View.ScreenToWorldPoint(screenPoint);
            if (needsPose) GivePoseBack();
            return point;
        }

        Camera View => GetComponent<Camera>();

        Vector3 ListenerPosition => (listener ? listener : transform).position;

        Handle Make(
            bool sustains, string preset, Vector3? at, Vector3? direction, double strength,
            double rate, long? seed, bool ignoreTimeScale, Transform on, double? duration)
        {
            Listen();
            var call = new Shaker.Call
            {
                Name = preset, Strength = strength, Rate = rate, Seed = seed,
                Unscaled = ignoreTimeScale, On = on, Duration = duration,
            };
            if (at.HasValue) call.At = ToPoint(at.Value);
            if (on) call.ObjectPlace = ToPoint(on.position);
            if (at.HasValue && !direction.HasValue)
            {
                direction = ListenerPosition - at.Value;
                if (on) call.ObjectDirection = InView(on.position - at.Value);
            }
            if (direction.HasValue) call.Direction = InView(direction.Value);
            Handle handle = sustains ? Shaker.Sustain(call) : Shaker.Play(call);
            if (Shaker.Frozen && isActiveAndEnabled) Clock.Hold(this, true);
            return handle;
        }

        // With `snap` there is no roll or zoom, which would smear the grid.
        Shown ShownFor(Offset offset) => new Shown
        {
            Move = new Vector3(ToShare(offset.X), ToShare(offset.Y), 0),
            Roll = snap > 0 ? 0 : (float)offset.Roll,
            Size = snap > 0 ? 1 : Mathf.Max(1 + (float)offset.Zoom, SmallestMagnification),
        };

        float ToShare(double presetPixels)
        {
            double height = Math.Max(View.pixelHeight, 1), pixels = Math.Abs(presetPixels);
            double least = pixels >= FeltMove ? 1 : 0; // or a coarse grid would swallow it
            if (referenceHeight > 0) pixels *= height / referenceHeight;
            if (snap > 0) pixels = Math.Max(Math.Round(pixels / snap), least) * snap;
            return (float)(Math.Sign(presetPixels) * pixels / (height / 2));
        }

        Point InView(Vector3 way) =>
            new Point(Vector3.Dot(way, transform.right), Vector3.Dot(way, transform.up));

        void Listen() => Shaker.Listener = ToPoint(ListenerPosition);

        void OnEnable()
        {
            givingBack = StartCoroutine(GivePoseBackAfterEachFrame());
            Shaker.IsGone = thing => thing is Transform && !(Transform)thing;
            Shaker.DescribeView =
                () => new double[] { View.pixelWidth, View.pixelHeight, referenceHeight, snap };
        }

        void OnDisable()
        {
            living.Remove(this);
            Clock.Hold(this, false);
            GiveObjectsBack();
            if (givingBack != null) StopCoroutine(givingBack);
            GivePoseBack();
            GiveProjectionBack();
        }

        void Update()
        {
            GivePoseBack(); // a frame has no end while the editor hides the Game view
            GiveObjectsBack();
            if (!live) living.Remove(this);
            else if (!living.Contains(this)) living.Add(this);
            if (live) Shaker.Live(save: HasTheKey && IsDown(recordKey));
        }

        bool HasTheKey => living.Find(each => each.recordKey == recordKey) == this;

        // Each of Unity's two input systems throws, or does not compile, where it is turned off.
        static bool IsDown(KeyCode code)
        {
#if ENABLE_INPUT_SYSTEM && !ENABLE_LEGACY_INPUT_MANAGER
            global::UnityEngine.InputSystem.Key key;
            var keyboard = global::UnityEngine.InputSystem.Keyboard.current;
            string name = code.ToString().Replace("Alpha", "Digit");
            return keyboard != null && Enum.TryParse(name, out key) && keyboard[key].isPressed;
#else
            return Input.GetKey(code);
#endif
        }

        void LateUpdate()
        {
            GivePoseBack();
            GiveProjectionBack();
            Listen();
            // Unity caps only the scaled step, so a hitch would swallow a whole shake.
            float dt = Mathf.Min(Time.unscaledDeltaTime, Time.maximumDeltaTime);
            Shaker.TimeScale = Clock.GameScale;
            Shaker.FollowEngine(dt, Clock.GameScale);
            Shaker.Update(dt);
            FollowFreeze(dt);
            PoseObjects();
            shown = ShownFor(Shaker.Offset);
            if (!shown.IsShaking) return;
            if (View.orthographic && bounds.width > 0 && bounds.height > 0) Confine();
            if (poseMode) TakePose();
            else ShakeProjection();
        }

        void ShakeProjection()
        {
            Camera view = View;
            isProjectionShaken = true;
            wasPhysical = view.usePhysicalProperties;
            float size = shown.Size;
            view.projectionMatrix = Matrix4x4.Scale(new Vector3(size / view.aspect, size, 1))
                * Matrix4x4.Rotate(Quaternion.Euler(0, 0, shown.Roll))
                * Matrix4x4.Translate(-shown.Move)
                * Matrix4x4.Scale(new Vector3(view.aspect, 1, 1))
                * view.projectionMatrix;
        }

        void GiveProjectionBack()
        {
            if (!isProjectionShaken) return;
            isProjectionShaken = false;
            View.ResetProjectionMatrix();
            if (wasPhysical) View.usePhysicalProperties = true; // the reset has turned it off
        }

        void TakePose()
        {
            Camera view = View;
            still = new Stance(view);
            // In units for an orthographic camera, and otherwise at a distance of one unit.
            Vector3 move = shown.Move / view.projectionMatrix.m11;
            Quaternion turn = Quaternion.Euler(0, 0, -shown.Roll);
            if (view.orthographic) transform.position += transform.rotation * move;
            else turn = Quaternion.LookRotation(move + Vector3.forward) * turn;
            transform.rotation *= turn;
            if (shown.Size != 1) Magnify(view, shown.Size);
            posed = new Stance(view);
            isPosed = true;
        }

        // Whatever another script has assigned meanwhile stays.
        void GivePoseBack()
        {
            if (!isPosed) return;
            isPosed = false;
            var now = new Stance(View);
            if (now.Position.Equals(posed.Position)) transform.localPosition = still.Position;
            if (now.Rotation.Equals(posed.Rotation)) transform.localRotation = still.Rotation;
            if (now.Lens == posed.Lens && now.Lens != still.Lens) SetLens(View, still.Lens);
        }

        // Every pipeline has rendered every camera by then, those that are stacked on this one too.
        IEnumerator GivePoseBackAfterEachFrame()
        {
            var endOfFrame = new WaitForEndOfFrame();
            while (true)
            {
                yield return endOfFrame;
                GiveObjectsBack();
                GivePoseBack();
            }
        }

        static void Magnify(Camera view, float size)
        {
            if (view.orthographic) view.orthographicSize /= size;
            else if (view.usePhysicalProperties) view.focalLength *= size;
            else
            {
                float halfHeight = Mathf.Tan(view.fieldOfView / 2 * Mathf.Deg2Rad) / size;
                view.fieldOfView = 2 * Mathf.Atan(halfHeight) * Mathf.Rad2Deg;
            }
        }

        // The number that decides how much this sort of camera sees.
        static float LensOf(Camera view)
        {
            if (view.orthographic) return view.orthographicSize;
            return view.usePhysicalProperties ? view.focalLength : view.fieldOfView;
        }

        static void SetLens(Camera view, float lens)
        {
            if (view.orthographic) view.orthographicSize = lens;
            else if (view.usePhysicalProperties) view.focalLength = lens;
            else view.fieldOfView = lens;
        }

        // An offset as it is shown.
        struct Shown
        {
            public Vector3 Move; // where 1 is half the height of the view
            public float Roll, Size;

            public bool IsShaking => Move.x != 0 || Move.y != 0 || Roll != 0 || Size != 1;
        }

        // All that the pose mode changes.
        struct Stance
        {
            public readonly Vector3 Position;
            public readonly Quaternion Rotation;
            public readonly float Lens;

            public Stance(Camera view)
            {
                Position = view.transform.localPosition;
                Rotation = view.transform.localRotation;
                Lens = LensOf(view);
            }
        }
    }
}
#endif
