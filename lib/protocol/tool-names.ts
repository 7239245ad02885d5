/** The tool with which a model asks a question of its own. This file has no imports, so the page can load it cheaply. */
export const ASK_USER = "ask_user";
