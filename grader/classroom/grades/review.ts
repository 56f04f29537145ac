/** What a grader wrote about one submission. */
export interface Review {
  /** The rubric's items that apply to it. */
  items: { id: string; text: string; points: number }[];
  /** Points beside those of the rubric. */
  adjustment: number;
  summary: string;
  comments: ReviewComment[];
}

export interface ReviewComment {
  id: string;
  /** Null where the submission has one file, or the comment has no line. */
  file: string | null;
  line: number | null;
  text: string;
}
