package dev.hitcube.core.function;

import static dev.hitcube.core.function.Parameter.Kind.CHOICE;
import static dev.hitcube.core.function.Parameter.Kind.CHOICE_OR_PATH;
import static dev.hitcube.core.function.Parameter.Kind.CONSTANT;
import static dev.hitcube.core.function.Parameter.Kind.FILE;
import static dev.hitcube.core.function.Parameter.Kind.FILE_OR_YAML;
import static dev.hitcube.core.function.Parameter.Kind.INTEGER;
import static dev.hitcube.core.function.Parameter.Kind.TEXT;
import static dev.hitcube.core.function.Parameter.Kind.TIME;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * Every function that hitcube adds to Hive. The adapters check their arguments against this catalogue, and so does
 * {@code reportgen check}; {@code ddl/functions.hql} and generated scripts register what it lists.
 */
@SuppressWarnings("ImmutableEnumChecker") // The list of parameters is unmodifiable.
public enum HitcubeFunction {
    URL_PARAM("UrlParamUdf", "string", 2, text("url"), text("name"), constant("charset")),
    URL_PARAMS("UrlParamsUdf", "map<string,string>", 1, text("url"), constant("charset")),
    URL_HOST("UrlHostUdf", "string", 1, text("url")),
    URL_PATH("UrlPathUdf", "string", 1, text("url")),
    URL_DOMAIN("UrlDomainUdf", "string", 1, text("url")),
    CLIENT_IP("ClientIpUdf", "string", 1, text("forwarded_for"), constant("trusted")),
    GEOIP(
            "GeoIpUdf",
            "string",
            3,
            text("ip"),
            new Parameter(
                    "field",
                    CHOICE_OR_PATH,
                    "country",
                    "country_name",
                    "continent",
                    "region",
                    "city",
                    "latitude",
                    "longitude",
                    "time_zone",
                    "asn",
                    "organization"),
            new Parameter("database", FILE)),
    CATEGORIZE(
            "CategorizeUdf",
            "string",
            2,
            text("value"),
            new Parameter("rules", FILE_OR_YAML),
            new Parameter("depth", INTEGER)),
    LOOKUP("LookupUdf", "string", 3, text("key"), new Parameter("file", FILE), constant("column")),
    USER_AGENT(
            "UserAgentUdf", "string", 2, text("text"), choice("field", "browser", "browser_version", "os", "device")),
    TRAFFIC_SOURCE(
            "TrafficSourceUdf",
            "string",
            3,
            text("url"),
            text("referrer"),
            choice("field", "channel", "source", "medium", "campaign", "term"),
            new Parameter("rules", FILE_OR_YAML)),
    PERIOD_START(
            "PeriodStartUdf",
            "string",
            3,
            new Parameter("time", TIME),
            choice("grain", "hour", "day", "week", "month", "quarter", "year"),
            constant("zone"),
            choice("week_starts", "monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")),
    EPOCH_MILLIS("EpochMillisUdf", "bigint", 1, new Parameter("time", TIME), constant("format"), constant("zone")),
    FUNNEL("visit.FunnelFunction"),
    HITCUBE_VISITS("visit.VisitsFunction"),
    HITCUBE_PACK("visit.PackFunction"),
    HITCUBE_UNPACK("visit.UnpackFunction"),
    HITCUBE_TALLY("visit.TallyFunction"),
    HITCUBE_PATH("visit.PathFunction"),
    HITCUBE_COHORTS("visit.CohortsFunction"),
    HITCUBE_RATIO("visit.RatioFunction"),
    HITCUBE_CLAIM("catalog.ClaimFunction"),
    HITCUBE_FOLDERS("catalog.FoldersFunction"),
    HITCUBE_FOLDER("catalog.FolderTimeFunction"),
    HITCUBE_REQUIRE("catalog.RequireFunction");

    private final String className;
    private final @Nullable String resultType;
    private final int minArguments;
    private final List<Parameter> parameters;

    /** A function of one row; the parameters after the first {@code minArguments} are optional. */
    HitcubeFunction(String adapter, @Nullable String resultType, int minArguments, Parameter... parameters) {
        this.className = "dev.hitcube.udf." + adapter;
        this.resultType = resultType;
        this.minArguments = minArguments;
        this.parameters = Collections.unmodifiableList(Arrays.asList(parameters));
    }

    /** A table function or one for generated scripts: it checks its own arguments, and no report can call it. */
    HitcubeFunction(String adapter) {
        this(adapter, null, 0);
    }

    /** The function of this SQL name, in any letter case. */
    public static @Nullable HitcubeFunction named(String name) {
        for (HitcubeFunction function : values()) {
            if (function.name().equalsIgnoreCase(name)) {
                return function;
            }
        }
        return null;
    }

    public String sqlName() {
        return name().toLowerCase(Locale.ROOT);
    }

    /** The adapter's full class name, for {@code CREATE FUNCTION}. */
    public String className() {
        return className;
    }

    public boolean usableInExpressions() {
        return resultType != null;
    }

    /** The Hive type of the result, in lower case, for a function that is {@link #usableInExpressions}. */
    public String resultType() {
        if (resultType == null) {
            throw new IllegalStateException(sqlName() + " has no single result type");
        }
        return resultType;
    }

    public int minArguments() {
        return minArguments;
    }

    public int maxArguments() {
        return parameters.size();
    }

    public List<Parameter> parameters() {
        return parameters;
    }

    /** As the manual writes it: {@code url_param(url, name [, charset])}. */
    public String signature() {
        StringBuilder signature = new StringBuilder(sqlName()).append('(');
        for (int i = 0; i < parameters.size(); i++) {
            signature.append(i >= minArguments ? " [, " : i > 0 ? ", " : "");
            signature.append(parameters.get(i).name());
        }
        for (int i = minArguments; i < parameters.size(); i++) {
            signature.append(']');
        }
        return signature.append(')').toString();
    }

    private static Parameter text(String name) {
        return new Parameter(name, TEXT);
    }

    private static Parameter constant(String name) {
        return new Parameter(name, CONSTANT);
    }

    private static Parameter choice(String name, String... choices) {
        return new Parameter(name, CHOICE, choices);
    }
}
