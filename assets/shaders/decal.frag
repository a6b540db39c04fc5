#version 100
// An unlit picture with premultiplied alpha.
precision highp float;

uniform sampler2D picture;

varying vec2 v_uv;
varying vec4 v_colour;
varying vec4 v_tint;

void main() {
    gl_FragColor = texture2D(picture, v_uv, -0.5) * v_colour * v_tint;
}
