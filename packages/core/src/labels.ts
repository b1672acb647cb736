/** A pixel that belongs to no known class. */
export const OUTLIER_LABEL = 254;

/** A pixel that no loss or metric sees. */
export const IGNORE_LABEL = 255;

/** Class indices run from 0 up to the two reserved labels. */
export const MAX_CLASSES = OUTLIER_LABEL;
