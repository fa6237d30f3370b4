/**
 * What the view shows, with no OpenGL. A {@link longeron.view.scene.Source} fills pictures, and a camera looks at them.
 * <i>Body</i> coordinates are those of the drawing, counted from its middle; a picture's pose carries them into the world.
 */
@longeron.Internal
package longeron.view.scene;
