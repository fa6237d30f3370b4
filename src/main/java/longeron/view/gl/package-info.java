/** The window and all drawing, in OpenGL 3.3 core. The shaders are resources of this package. */
@longeron.Internal
package longeron.view.gl;
