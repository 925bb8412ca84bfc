"""Quizzes and worksheets in the browser."""

from service.web.study import decks, learners, quiz

ROUTES = [*learners.ROUTES, *decks.ROUTES, *quiz.ROUTES]
