package dev.hitcube.serde.json;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.regex.Pattern;

/** The rules of docs/serde.md on Jackson's parser of chars, which the SerDe does not use. */
final class NaiveJson {
    private static final JsonFactory JSON = JsonFactory.builder()
            .enable(JsonReadFeature.ALLOW_UNQUOTED_FIELD_NAMES, JsonReadFeature.ALLOW_SINGLE_QUOTES)
            .enable(JsonReadFeature.ALLOW_TRAILING_COMMA, JsonReadFeature.ALLOW_UNESCAPED_CONTROL_CHARS)
            .disable(JsonFactory.Feature.CANONICALIZE_FIELD_NAMES)
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxNumberLength(Integer.MAX_VALUE)
                    .build())
            .build();

    private static final Pattern ESCAPE = Pattern.compile(
            "\\\\(u(?i:d[89ab])\\p{XDigit}{2}\\\\u(?i:d[c-f])\\p{XDigit}{2}|(?<lone>u(?i:d[89a-f])\\p{XDigit}{2})|.)");

    private NaiveJson() {}

    /** Each key with its value's JSON text; null unless this is exactly one object. */
    static Map<String, String> members(String object) {
        Map<String, String> members = new LinkedHashMap<>();
        try (JsonParser json = JSON.createParser(withoutLoneSurrogates(object))) {
            if (!object.startsWith("{") || json.nextToken() != JsonToken.START_OBJECT) {
                return null;
            }
            while (json.nextToken() == JsonToken.FIELD_NAME) {
                String key = json.currentName();
                json.nextToken();
                int start = (int) json.currentTokenLocation().getCharOffset();
                json.skipChildren().finishToken();
                members.put(key, object.substring(start, (int)
                        json.currentLocation().getCharOffset()));
            }
            return json.currentLocation().getCharOffset() == object.length() ? members : null;
        } catch (IOException malformed) {
            return null;
        }
    }

    /** A value as a STRING. */
    static String text(String value) {
        if (value == null || value.equals("null")) {
            return null;
        }
        try (JsonParser json = JSON.createParser(withoutLoneSurrogates(value))) {
            return json.nextToken() == JsonToken.VALUE_STRING ? json.getText() : value;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** A value as a map of strings; null unless it is an object. */
    static Map<String, String> texts(String value) {
        Map<String, String> members = value == null ? null : members(value);
        if (members != null) {
            members.replaceAll((key, member) -> text(member));
        }
        return members;
    }

    /** Jackson refuses them in a key. Every offset stays as it was. */
    private static char[] withoutLoneSurrogates(String json) {
        return ESCAPE.matcher(json)
                .replaceAll(escape -> escape.group("lone") == null ? "$0" : "\\\\ufffd")
                .toCharArray();
    }
}
