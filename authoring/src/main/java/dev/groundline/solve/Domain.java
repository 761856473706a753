package dev.groundline.solve;

/** The values of one variable of a state, numbered from 0. */
interface Domain {
    /** It may grow during a search. The last value then stands for all that have not been met. */
    int size();

    /** The value after adding to a counter. */
    default int plus(int value, int amount) {
        throw new UnsupportedOperationException();
    }
}
