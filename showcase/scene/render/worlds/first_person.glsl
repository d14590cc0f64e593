uniform mat4 settings;   // one uniform, since each costs a call
#define bob settings[0]  // x, y, roll, and 1 / magnification
#define eye settings[1]  // place and heading
#define lens settings[2] // focal length, half the width cast, columns, sorts of wall

#ifdef VERTEX
in vec2 corner;
out vec2 screen;  // pixels from the eye's axis

void main() {
    gl_Position = vec4(corner, 0.0, 1.0);
    vec2 p = (inverse(window.projection * window.view) * gl_Position).xy * bob.w;
    float c = cos(bob.z), s = sin(bob.z);
    screen = vec2(p.x * c + p.y * s, p.y * c - p.x * s) + bob.xy;
}
#else
uniform sampler2D walls, hits; // see rays.py for what a hit holds
uniform vec3 floor_colour, ceiling_colour;
in vec2 screen;
out vec4 result;

float light(float depth) {
    return 1.15 / (1.0 + 0.09 * depth * depth + 0.12 * depth);
}

void main() {
    vec2 at = floor(screen * 64.0 + 0.5) / 64.0; // so that panes agree to the last bit
    float column = clamp((at.x / lens.y * 0.5 + 0.5) * lens.z, 0.0, lens.z - 1.0);
    vec4 hit = texelFetch(hits, ivec2(column, 0), 0);
    float height = lens.x / hit.x;
    float v = 0.5 - at.y / height;
    float u = (hit.z - 1.0 + clamp(hit.y, 0.004, 0.996)) / lens.w;
    float corner_shade = 1.0 - 1.6 * abs(v - 0.5) * (v - 0.5) * (v - 0.5);
    vec3 wall = textureLod(walls, vec2(u, v), log2(256.0 / height)).rgb;
    wall *= min(light(hit.x), 1.0) * (1.0 - 0.25 * hit.w) * corner_shade;

    float depth = 0.5 * lens.x / max(abs(at.y), 0.5);
    vec2 ground = eye.xy + depth * (eye.zw + vec2(-eye.w, eye.z) * at.x / lens.x);
    vec2 to_joint = abs(fract(ground * 2.0) - 0.5);
    float blur = 0.01 + 4.0 * depth * depth / lens.x;
    float joint = clamp((max(to_joint.x, to_joint.y) - 0.48) / blur + 0.5, 0.0, 1.0);
    vec3 flat_part = at.y < 0.0 ? floor_colour : ceiling_colour;
    flat_part *= light(depth) * (1.0 - 0.3 * joint);

    float in_wall = clamp(0.5 * height - abs(at.y) + 0.5, 0.0, 1.0);
    result = vec4(mix(flat_part, wall, in_wall), 1.0);
}
#endif
