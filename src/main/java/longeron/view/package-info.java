/** The live view: the window's loop, its controls and its panel, and pictures made with no window. */
@longeron.Internal
package longeron.view;
