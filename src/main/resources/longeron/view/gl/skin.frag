in vec3 position;
flat in vec3 colour;
out vec4 result;

void main() {
    vec3 normal = normalize(cross(dFdx(position), dFdy(position)));
    result = hazed(shaded(colour, normal, 0.8 * abs(normal.z), position), position);
    gl_FragDepth = depthOf(position);
}
