// The code beside the picture, and finding a program's bug.

export const programs = {
  "code.language": "Programming language",
  "code.queue": "Queue of towers:",
  "code.queue-empty": "empty",
  "code.queue-length": "… {count} in all",
  "code.outside-contest":
    "This board passes the contest’s limits, so the program may need a larger array.",
  "code.other-route":
    "No program goes with this route. There is one for the contest method, which leads to the final board.",
  "code.other-route-way": "Watch the contest method",
  "code.too-large":
    "The program follows the contest method, which is too long to show for this board.",
  "code.too-large-way": "Watch it on the example",
  "code.other-plan":
    "No program goes with this plan. There is one for the diagonal plan on a full square, from picture 1, under SGU’s limits.",
  "code.other-plan-way": "Watch that plan",
};
