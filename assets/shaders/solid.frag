#version 100
// A painted piece under a warm lamp. The colour's alpha says how much of the tint it takes.
precision highp float;

uniform vec4 eye;
uniform vec4 light;

varying vec3 v_position;
varying vec3 v_normal;
varying vec4 v_colour;
varying vec4 v_tint;

void main() {
    vec3 paint = v_colour.rgb * mix(vec3(1.0), v_tint.rgb, v_colour.a);
    vec3 normal = normalize(v_normal);
    vec3 to_eye = normalize(eye.xyz - v_position);
    vec3 ambient = mix(vec3(0.34, 0.30, 0.30), vec3(0.54, 0.57, 0.62), normal.y * 0.5 + 0.5);
    vec3 lamp = vec3(0.58, 0.53, 0.44) * max(dot(normal, light.xyz), 0.0);
    float fill = 0.16 * max(dot(normal, to_eye), 0.0);
    float gloss = 0.3 * pow(max(dot(normal, normalize(light.xyz + to_eye)), 0.0), 48.0);
    // A flat top would shine all over, and so change its colour.
    gloss *= 1.0 - step(0.999, normal.y);
    gl_FragColor = vec4(paint * (ambient + lamp + fill) + gloss, 1.0);
}
