/** Something to say that is put into words as it is shown, so that it follows a change of language. */
export type Sentence = () => string;
