#version 100
// A flat picture that takes the pieces' shadows, and grows darker away from the lamp.
precision highp float;

uniform sampler2D picture;
uniform sampler2D shadows;
// w is one over the width of the ground that the shadow mask covers.
uniform vec4 light;

varying vec3 v_position;
varying vec2 v_uv;
varying vec4 v_tint;

void main() {
    // The bias keeps lettering crisp at a slant.
    vec3 paint = texture2D(picture, v_uv, -0.7).rgb * v_tint.rgb;
    float shadow = texture2D(shadows, v_position.xz * light.w + 0.5).r;
    vec2 from_lamp = v_position.xz - light.xz * 2.0;
    float lamp = 1.04 - 0.0026 * dot(from_lamp, from_lamp);
    gl_FragColor = vec4(paint * max(lamp, 0.2) * (1.0 - shadow * vec3(0.36, 0.33, 0.26)), 1.0);
}
