// A bitmap (TEXTURE) times a colour (TINT), plus HAZE, times a LIGHT map. All alpha is premultiplied.
// With BACKDROP, the result is blended here, in one MODE of W3C Compositing and Blending Level 1.
#ifdef GL_ES
precision highp float;
#endif
varying vec2 v_place;
varying vec2 v_lightPlace;
varying vec4 v_color;
uniform sampler2D u_texture;
uniform sampler2D u_light;
uniform vec3 u_haze;

#ifdef BACKDROP
uniform sampler2D u_backdrop;
// The copy's first pixel in the target, and its size.
uniform vec4 u_backdropBox;

// Less than any step of a channel, and keeps divisions finite.
const float TINY = 1e-5;

vec3 hardLight(vec3 b, vec3 s) {
    return mix(2.0 * b * s, 1.0 - 2.0 * (1.0 - b) * (1.0 - s), step(0.5, s));
}

vec3 softLight(vec3 b, vec3 s) {
    vec3 lifted = mix(((16.0 * b - 12.0) * b + 4.0) * b, sqrt(b), step(0.25, b));
    return b + (2.0 * s - 1.0) * mix(b * (1.0 - b), lifted - b, step(0.5, s));
}

vec3 dodge(vec3 b, vec3 s) {
    return min(vec3(1.0), max(b - TINY, 0.0) / max(1.0 - s, TINY));
}

float luminosity(vec3 c) {
    return dot(c, vec3(0.3, 0.59, 0.11));
}

float saturation(vec3 c) {
    return max(c.r, max(c.g, c.b)) - min(c.r, min(c.g, c.b));
}

// The colour that has one colour's hue, and this saturation and luminosity as far as they can be had.
vec3 combine(vec3 hue, float sat, float lum) {
    float range = saturation(hue);
    vec3 offset = range > TINY ? (hue - luminosity(hue)) * sat / range : vec3(0.0);
    float up = max(TINY, max(offset.r, max(offset.g, offset.b)));
    float down = max(TINY, -min(offset.r, min(offset.g, offset.b)));
    return lum + offset * min(1.0, min((1.0 - lum) / up, lum / down));
}

vec3 blend(vec3 b, vec3 s) {
#if defined(MODE_OVERLAY)
    return hardLight(s, b);
#elif defined(MODE_DARKEN)
    return min(b, s);
#elif defined(MODE_LIGHTEN)
    return max(b, s);
#elif defined(MODE_COLOR_DODGE)
    return dodge(b, s);
#elif defined(MODE_COLOR_BURN)
    return 1.0 - dodge(1.0 - b, 1.0 - s);
#elif defined(MODE_HARD_LIGHT)
    return hardLight(b, s);
#elif defined(MODE_SOFT_LIGHT)
    return softLight(b, s);
#elif defined(MODE_DIFFERENCE)
    return abs(b - s);
#elif defined(MODE_EXCLUSION)
    return b + s - 2.0 * b * s;
#elif defined(MODE_HUE)
    return combine(s, saturation(b), luminosity(b));
#elif defined(MODE_SATURATION)
    return combine(b, saturation(s), luminosity(b));
#elif defined(MODE_COLOR)
    return combine(s, saturation(s), luminosity(b));
#else
    return combine(b, saturation(b), luminosity(s));
#endif
}
#endif

void main() {
    vec4 color = vec4(1.0);
#ifdef TEXTURE
    color = texture2D(u_texture, v_place).bgra;
#endif
#ifdef TINT
    color *= v_color;
#endif
#ifdef HAZE
    color.rgb += u_haze * color.a;
#endif
#ifdef LIGHT
    // A sample of 128 is a factor of 1.
    color *= texture2D(u_light, v_lightPlace).bgra * (255.0 / 128.0);
    color.rgb = min(color.rgb, color.a);
#endif
#ifdef BACKDROP
    vec3 below = texture2D(u_backdrop, (gl_FragCoord.xy - u_backdropBox.xy) / u_backdropBox.zw).rgb;
    color.rgb = blend(below, color.rgb / max(color.a, TINY)) * color.a;
#endif
    gl_FragColor = color;
}
