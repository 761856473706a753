// A flat colour (TINT), a bitmap (TEXTURE), or a bitmap times a colour (both). All alpha is premultiplied.
#ifdef GL_ES
precision highp float;
#endif
varying vec2 v_place;
varying vec4 v_color;
uniform sampler2D u_texture;

void main() {
    vec4 color = vec4(1.0);
#ifdef TEXTURE
    color = texture2D(u_texture, v_place).bgra;
#endif
#ifdef TINT
    color *= v_color;
#endif
    gl_FragColor = color;
}
