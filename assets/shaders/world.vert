#version 100
attribute vec3 position;
attribute vec3 normal;
attribute vec2 uv;
attribute vec4 colour;

uniform mat4 view_projection;
uniform mat4 model;
uniform vec4 tint;
// Where in the picture the mesh's uv lies: the corner, and the size.
uniform vec4 region;

varying vec3 v_position;
varying vec3 v_normal;
varying vec2 v_uv;
varying vec4 v_colour;
varying vec4 v_tint;

void main() {
    vec4 world = model * vec4(position, 1.0);
    v_position = world.xyz;
    v_normal = (model * vec4(normal, 0.0)).xyz;
    v_uv = region.xy + uv * region.zw;
    v_colour = colour / 255.0;
    v_tint = tint;
    gl_Position = view_projection * world;
}
