package dev.groundline.web.standin;

import org.teavm.classlib.impl.text.DoubleAnalyzer;
import org.teavm.jso.JSBody;

/** Takes a double's shortest digits from the browser, in place of two libraries' tables of powers of ten. */
public final class BrowserNumbers {
    private BrowserNumbers() {}

    /** Stands in for Jackson's {@code NumberOutput.toString}. */
    public static String toString(double value, boolean fast) {
        return Double.toString(value);
    }

    /** Stands in for Jackson's {@code NumberOutput.toString}. */
    public static String toString(float value, boolean fast) {
        return Float.toString(value);
    }

    /** Stands in for {@link DoubleAnalyzer#analyze}, which is given a finite value other than zero. */
    public static void analyze(double value, DoubleAnalyzer.Result result) {
        String text = exponential(Math.abs(value));
        int exponent = text.indexOf('e');
        String digits = text.substring(0, exponent).replace(".", "");
        result.sign = value < 0;
        result.mantissa = Long.parseLong(digits + "0".repeat(DoubleAnalyzer.DECIMAL_PRECISION - digits.length()));
        result.exponent = Integer.parseInt(text.substring(exponent + 1));
    }

    /** Such as {@code 1.25e+3}. */
    @JSBody(params = "value", script = "return value.toExponential();")
    private static native String exponential(double value);
}
