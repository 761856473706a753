/** What each kind of plane draws. Every kind is a function of the camera and the time, and keeps no history. */
@NullMarked
package dev.groundline.backdrop;

import org.jspecify.annotations.NullMarked;
