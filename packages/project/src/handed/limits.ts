const MEGABYTE = 2 ** 20;

/** Files and folders in a class's folder or zip. A home folder is not walked to its end. */
export const MAX_ENTRIES = 50_000;
export const MAX_STUDENTS = 5000;

/** A zip on a disk is read in parts, so its size costs no memory. */
export const MAX_ZIP_BYTES = 2048 * MEGABYTE;

/** All that is unpacked of one student's work, or of one zip in another. It is held in memory. */
export const MAX_UNPACKED_BYTES = 256 * MEGABYTE;

/** What one student's zips may list. An IDE's project has some hundreds. */
export const MAX_OWN_ENTRIES = 10_000;

/** The files of one program. */
export const MAX_FILES = 200;

/** A student may zip a folder that holds a zip. */
export const MAX_ZIP_DEPTH = 3;
