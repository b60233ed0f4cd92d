/** What a roster may say of someone beside their name. A column that is empty for everyone is not shown. */
export const DETAILS = ["email", "group", "profession"] as const;
