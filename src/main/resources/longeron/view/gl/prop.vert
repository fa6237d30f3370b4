// A unit shape, placed by three axes and a centre that are already in view space.
layout(location = 0) in vec3 corner;
uniform mat3 axes;
uniform vec3 centre;
out vec3 position, own;

void main() {
    own = corner;
    position = centre + axes * corner;
    gl_Position = project(position);
}
