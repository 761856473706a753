// Scales the view to the window. A pixel stays a flat square, and blends with the next over one window pixel only,
// so that all look the same size at any scale. At a whole scale nothing blends.
#ifdef GL_ES
precision highp float;
#endif
varying vec2 v_place;
uniform sampler2D u_texture;
// Pixels in the texture, and in the corner of it that holds the view.
uniform vec2 u_size;
uniform vec2 u_used;
uniform vec2 u_scale;

void main() {
    vec2 place = v_place * u_used;
    vec2 edge = floor(place + 0.5);
    vec2 sharp = edge + clamp((place - edge) * max(u_scale, 1.0), -0.5, 0.5);
    gl_FragColor = vec4(texture2D(u_texture, clamp(sharp, vec2(0.5), u_used - 0.5) / u_size).rgb, 1.0);
}
