package longeron.format.text;

import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PushbackInputStream;
import java.io.Reader;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import longeron.model.InputException;
import longeron.model.Place;

/**
 * The letters of a file: UTF-8, or UTF-16 where a byte order mark says so. Whatever is not text raises an
 * {@link InputException} with its line, which passes unchanged through the parser that is reading.
 */
public final class TextInput extends Reader {
    /** What a decoder puts in the place of bytes that make no letter. */
    private static final char UNDECODABLE = 0xFFFD;

    private final String file;
    private final Reader letters;
    private int line = 1;
    private char previous;

    private TextInput(String file, Reader letters) {
        this.file = file;
        this.letters = letters;
    }

    public static TextInput open(Path path) throws IOException {
        if (Files.isDirectory(path)) {
            throw new IOException("it is a folder");
        }
        PushbackInputStream bytes = new PushbackInputStream(Files.newInputStream(path), 3);
        try {
            return new TextInput(path.toString(), new InputStreamReader(bytes, skipByteOrderMark(bytes)));
        } catch (IOException failure) {
            bytes.close();
            throw failure;
        }
    }

    /** For files from other programs, which say nothing of their encoding. */
    public static TextInput openAnyEncoding(Path path) throws IOException {
        return open(path);
    }

    private static Charset skipByteOrderMark(PushbackInputStream bytes) throws IOException {
        byte[] start = bytes.readNBytes(3);
        String hex = HexFormat.of().formatHex(start);
        Charset charset = hex.startsWith("fffe") ? UTF_16LE : hex.startsWith("feff") ? UTF_16BE : UTF_8;
        int mark = hex.equals("efbbbf") ? 3 : charset.equals(UTF_8) ? 0 : 2;
        bytes.unread(start, mark, start.length - mark);
        return charset;
    }

    @Override
    public int read(char[] buffer, int offset, int length) {
        int count;
        try {
            count = letters.read(buffer, offset, length);
        } catch (IOException failure) {
            throw new InputException(new Place(file, line), "reading failed: " + FileErrors.reason(failure) + ".");
        }
        for (int i = offset; i < offset + count; i++) {
            if (buffer[i] < ' ' || buffer[i] > '~') {
                inspect(buffer[i], i > offset ? buffer[i - 1] : previous);
            }
        }
        if (count > 0) {
            previous = buffer[offset + count - 1];
        }
        return count;
    }

    private void inspect(char letter, char before) {
        if (letter == '\r' || (letter == '\n' && before != '\r')) {
            line++;
        } else if (letter >= UNDECODABLE || (Character.isISOControl(letter) && letter != '\t' && letter != '\n')) {
            throw new InputException(
                    new Place(file, line), "this is not plain text in UTF-8. Save the file in that encoding.");
        }
    }

    @Override
    public void close() throws IOException {
        letters.close();
    }
}
