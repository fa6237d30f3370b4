in vec3 position, colour;
out vec4 result;

void main() {
    result = hazed(colour, position);
    gl_FragDepth = depthOf(position);
}
