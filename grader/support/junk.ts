const JUNK =
  /^(\..*|__MACOSX|__pycache__|node_modules|venv|site-packages|CMakeFiles|Thumbs\.db|desktop\.ini|~\$.*|.*~|.*\.pyc)$/is;

/** Whether a file or a folder is one that a system or a tool made, and that nobody wrote. */
export const isJunk = (name: string): boolean => JUNK.test(name);
