import { inColumns } from "../../kit/cards/cards.js";
import { t } from "../../kit/text/strings.js";
import { signposts } from "./signposts.js";

/** @returns {Sheet} */
export default function learning() {
  return {
    title: t("learning.title"),
    content: [
      inColumns(
        [
          signposts(
            ["learning.how", "/how-to-play"],
            ["learning.rules", "/rules"],
            ["learning.strategy", "/strategy"],
            ["learning.adviser", "/adviser"],
          ),
        ],
        [
          signposts(
            ["learning.sums", "/learn"],
            ["learning.class", "/class"],
            ["learning.lab", "/lab"],
            ["learning.teachers", "/teachers"],
          ),
        ],
      ),
    ],
  };
}
