#version 100
// Marks the ground that a piece's shadow covers.
precision highp float;

void main() {
    gl_FragColor = vec4(1.0);
}
