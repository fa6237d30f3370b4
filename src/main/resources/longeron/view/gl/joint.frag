in vec2 corner;
flat in vec3 centre;
flat in mat3 facing;
flat in float radius;
out vec4 result;

void main() {
    if (dot(corner, corner) > 1.0) {
        discard;
    }
    vec3 normal = facing * vec3(corner, sqrt(1.0 - dot(corner, corner)));
    vec3 surface = centre + radius * normal;
    result = hazed(shaded(vec3(0.6, 0.63, 0.68), normal, dot(normal, facing[2]), surface), surface);
    gl_FragDepth = depthOf(surface);
}
