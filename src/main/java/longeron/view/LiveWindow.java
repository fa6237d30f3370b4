package longeron.view;

import static org.lwjgl.glfw.GLFW.GLFW_KEY_ESCAPE;
import static org.lwjgl.glfw.GLFW.GLFW_MOD_CONTROL;
import static org.lwjgl.glfw.GLFW.GLFW_MOD_SHIFT;
import static org.lwjgl.glfw.GLFW.GLFW_MOUSE_BUTTON_LEFT;
import static org.lwjgl.glfw.GLFW.GLFW_RELEASE;
import static org.lwjgl.glfw.GLFW.glfwGetFramebufferSize;
import static org.lwjgl.glfw.GLFW.glfwGetTime;
import static org.lwjgl.glfw.GLFW.glfwGetWindowContentScale;
import static org.lwjgl.glfw.GLFW.glfwGetWindowSize;
import static org.lwjgl.glfw.GLFW.glfwPollEvents;
import static org.lwjgl.glfw.GLFW.glfwSetCharCallback;
import static org.lwjgl.glfw.GLFW.glfwSetCursorPosCallback;
import static org.lwjgl.glfw.GLFW.glfwSetFramebufferSizeCallback;
import static org.lwjgl.glfw.GLFW.glfwSetKeyCallback;
import static org.lwjgl.glfw.GLFW.glfwSetMouseButtonCallback;
import static org.lwjgl.glfw.GLFW.glfwSetScrollCallback;
import static org.lwjgl.glfw.GLFW.glfwSetWindowRefreshCallback;
import static org.lwjgl.glfw.GLFW.glfwSetWindowShouldClose;
import static org.lwjgl.glfw.GLFW.glfwSetWindowTitle;
import static org.lwjgl.glfw.GLFW.glfwSwapBuffers;
import static org.lwjgl.glfw.GLFW.glfwSwapInterval;
import static org.lwjgl.glfw.GLFW.glfwWaitEventsTimeout;
import static org.lwjgl.glfw.GLFW.glfwWindowShouldClose;

import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import longeron.format.text.FileErrors;
import longeron.format.text.Text;
import longeron.view.gl.Display;
import longeron.view.scene.Look;
import longeron.view.scene.Player;
import longeron.view.scene.Source;

/** The window's loop. It draws only when the picture, the camera or the panel has changed. */
final class LiveWindow {
    /** In seconds: between rewrites of the panel, and from the camera's last move to a full drawing. */
    private static final double MOMENT = 0.2;

    /** The seconds in which the scales forget half of an old peak. */
    private static final double MEMORY = 6;

    /** About how many bonds a software renderer draws in a tenth of a second. */
    private static final int BONDS_WHILE_MOVING = 15_000;

    private final long window;
    private final Source source;
    private final Look look;
    private final Player player;
    private final Consumer<String> say;
    private final Painter painter;
    private final Controls controls;
    private final Pointer pointer;
    private final double scale;
    private final int movingStride;
    private final int[] width = {0};
    private final int[] height = {0};
    private double pixelsPerCursorUnit = 1;
    private boolean changed = true;
    private boolean panelChanged = true;
    private boolean thinned;
    private double movedAt = Double.NEGATIVE_INFINITY;
    private double writtenAt;
    private double observedAt;

    LiveWindow(Display display, Source source, Look look, Player player, Consumer<String> say) {
        this.source = source;
        this.look = look;
        this.player = player;
        this.say = say;
        window = display.handle();
        float[] contentScale = {1};
        glfwGetWindowContentScale(window, contentScale, null);
        scale = Math.max(1, contentScale[0]);
        painter = new Painter(source, look, scale, !display.isSoftware());
        controls = new Controls(source, look, player);
        pointer = new Pointer(look, player, source.isLive(), scale, say);
        movingStride = display.isSoftware() ? 1 + source.figure().bondCount() / BONDS_WHILE_MOVING : 1;
        glfwSwapInterval(1);
        listen();
        measure();
        take();
    }

    private void listen() {
        glfwSetCharCallback(window, (self, letter) -> Action.of(letter).ifPresent(this::perform));
        glfwSetKeyCallback(window, (self, key, code, state, modifiers) -> {
            if (key == GLFW_KEY_ESCAPE) {
                perform(Action.QUIT);
            }
        });
        glfwSetMouseButtonCallback(window, (self, button, state, modifiers) -> {
            if (state == GLFW_RELEASE) {
                pointer.release();
            } else if (painter.panel.covers(look.cursorX)) {
                painter.panel.actionAt(look.cursorY).ifPresent(this::perform);
            } else if ((modifiers & GLFW_MOD_CONTROL) != 0 && source.isLive()) {
                pointer.startSlashing();
            } else {
                pointer.press(button != GLFW_MOUSE_BUTTON_LEFT || (modifiers & GLFW_MOD_SHIFT) != 0);
            }
            panelChanged = true;
        });
        glfwSetCursorPosCallback(window, (self, x, y) -> {
            if (pointer.move(x * pixelsPerCursorUnit, y * pixelsPerCursorUnit)) {
                moved();
            }
            changed |= look.pulling || !source.figure().polygons.isEmpty();
        });
        glfwSetScrollCallback(window, (self, sideways, notches) -> {
            pointer.scroll(notches);
            moved();
        });
        glfwSetFramebufferSizeCallback(window, (self, x, y) -> measure());
        glfwSetWindowRefreshCallback(window, self -> changed = true);
    }

    private void moved() {
        movedAt = glfwGetTime();
        changed = true;
    }

    private void measure() {
        glfwGetWindowSize(window, width, height);
        int cursorUnits = Math.max(1, width[0]);
        glfwGetFramebufferSize(window, width, height);
        pixelsPerCursorUnit = (double) width[0] / cursorUnits;
        look.camera.resize(
                Math.max(1, width[0]), Math.max(1, height[0]), look.shows(Look.Layer.PANEL) ? Panel.WIDTH * scale : 0);
        panelChanged = true;
    }

    private void perform(Action action) {
        if (action == Action.QUIT) {
            glfwSetWindowShouldClose(window, true);
        } else if (action == Action.PICTURE) {
            draw(1);
            save(painter.target.png());
        } else if (action.appliesTo(source)) {
            controls.perform(action);
            measure();
        }
    }

    /** Under the first name that is free. */
    private void save(byte[] png) {
        for (int number = 1; ; number++) {
            Path path = Path.of("longeron-" + number + ".png");
            try {
                Files.write(path, png, StandardOpenOption.CREATE_NEW);
                say.accept("Saved " + path);
                return;
            } catch (FileAlreadyExistsException taken) {
                // On to the next name.
            } catch (IOException failure) {
                say.accept(FileErrors.cannotWrite(path, failure).getMessage());
                return;
            }
        }
    }

    /** Takes the player's picture. The scales hold still under a pull, or the node would flee the cursor. */
    private void take() {
        double now = glfwGetTime();
        if (!look.pulling) {
            look.scales.observe(player.picture(), Math.pow(0.5, Math.min(MOMENT, now - observedAt) / MEMORY));
        }
        observedAt = now;
        painter.members.load(player.picture());
        look.camera.aim(player.picture());
        pointer.hold();
        changed = true;
    }

    void run() {
        boolean textIsOld = false;
        while (!glfwWindowShouldClose(window)) {
            if (player.refresh()) {
                take();
                textIsOld = true;
            }
            boolean moving = glfwGetTime() - movedAt < MOMENT;
            panelChanged |= textIsOld && glfwGetTime() - writtenAt > MOMENT;
            textIsOld &= !panelChanged;
            if (changed || panelChanged || (thinned && !moving)) {
                draw(moving ? movingStride : 1);
                painter.target.show();
                glfwSwapBuffers(window);
                glfwPollEvents();
            } else {
                glfwWaitEventsTimeout(0.005);
            }
        }
    }

    private void draw(int stride) {
        if (panelChanged) {
            writePanel();
        }
        painter.paint(player.picture(), stride);
        thinned = stride > 1;
        changed = false;
    }

    private void writePanel() {
        List<String> state = painter.state(player.picture());
        if (source.isLive()) {
            state.add(Text.rate(player.rate(), source.figure().bondCount()));
            state.add(String.format(Locale.ROOT, "%.3g × real time", player.isPaused() ? 0 : player.reached()));
        }
        state.add(player.failure());
        painter.panel.write(player.picture(), state, controls.rows());
        String time = source.dt() == 0
                ? ""
                : ", time " + Text.number(player.picture().time) + (player.isPaused() ? ", paused" : "");
        glfwSetWindowTitle(window, state.get(0) + time + " - Longeron");
        writtenAt = glfwGetTime();
        panelChanged = false;
    }
}
