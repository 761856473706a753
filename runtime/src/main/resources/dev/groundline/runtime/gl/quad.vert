// Corners arrive in clip space.
attribute vec2 a_position;
attribute vec2 a_texCoord0;
attribute vec2 a_texCoord1;
attribute vec4 a_color;
varying vec2 v_place;
varying vec2 v_lightPlace;
varying vec4 v_color;

void main() {
    v_place = a_texCoord0;
    v_lightPlace = a_texCoord1;
    v_color = a_color;
    gl_Position = vec4(a_position, 0.0, 1.0);
}
