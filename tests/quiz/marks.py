def mark(question, typed):
    return question.mark(question.read(typed))


def right_option(choice):
    return choice.options[choice.place]
