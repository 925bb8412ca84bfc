"""Typer's commands, with help, mistakes and the values of options in the user's language."""

from collections.abc import Iterable
from difflib import get_close_matches
from pathlib import Path

import typer
from typer._click import Command, Context, HelpFormatter, exceptions
from typer.core import TyperCommand, TyperGroup, TyperOption

from lexicon.support.errors import SlovoError
from lexicon.support.fields import quoted
from lexicon.support.messages import Message
from service.cli.help import page as help_page
from service.cli.help import translation
from service.cli.help.page import Parameter, flag, name_of


class _Translating(Command):
    def format_help(self, ctx: Context, formatter: HelpFormatter) -> None:
        help_page.write_help(self, ctx, formatter)

    def parse_args(self, ctx: Context, args: list[str]) -> list[str]:
        try:
            return super().parse_args(ctx, _with_english_values(ctx, args))
        except exceptions.NoSuchOption as error:
            unknown = Message("usage.no_option", name=quoted(error.option_name))
            raise _mistake(ctx, _suggesting(unknown, [*(error.possibilities or ())])) from None
        except exceptions.BadOptionUsage as error:
            is_flag = _options(ctx)[error.option_name].is_flag
            key = "usage.takes_no_value" if is_flag else "usage.needs_value"
            raise _mistake(ctx, Message(key, name=error.option_name)) from None
        except exceptions.BadParameter as error:
            raise _mistake(ctx, _bad_parameter(error)) from None


class TranslatedCommand(_Translating, TyperCommand):
    allow_extra_args = True  # so that we word the refusal

    def parse_args(self, ctx: Context, args: list[str]) -> list[str]:
        if (extra := super().parse_args(ctx, args)) and not ctx.resilient_parsing:
            raise _mistake(ctx, Message("usage.extra", words=quoted(" ".join(extra))))
        return extra


class TranslatedGroup(_Translating, TyperGroup):
    def parse_args(self, ctx: Context, args: list[str]) -> list[str]:
        return super().parse_args(ctx, [] if args == ["--"] else args)

    def resolve_command(
        self, ctx: Context, args: list[str]
    ) -> tuple[str | None, Command | None, list[str]]:
        name, *rest = args
        if (command := self.get_command(ctx, name)) is None and not ctx.resilient_parsing:
            near = get_close_matches(name.lower(), self.list_commands(ctx))
            raise _mistake(ctx, _suggesting(Message("usage.no_command", name=quoted(name)), near))
        return name if command else None, command, rest


def translate(app: typer.Typer) -> None:
    """Give these classes to all the commands and groups under `app`."""
    for command in app.registered_commands:
        command.cls = TranslatedCommand
    for group in app.registered_groups:
        group.cls = TranslatedGroup
        if group.typer_instance:
            translate(group.typer_instance)


def unknown_value(option: str, typed: str, choices: Iterable[str]) -> SlovoError:
    value, *known = (translation.shown_value(option, each) for each in (typed, *choices))
    return SlovoError("usage.bad_choice", name=option, value=quoted(value), known=", ".join(known))


def _options(context: Context) -> dict[str, TyperOption]:
    every = context.command.get_params(context)
    options = [each for each in every if isinstance(each, TyperOption)]
    return {name: option for option in options for name in option.opts + option.secondary_opts}


def _with_english_values(context: Context, arguments: list[str]) -> list[str]:
    options = _options(context)
    done: list[str] = []
    rest = iter(arguments)
    for argument in rest:
        name, joined, value = argument.partition("=")
        if argument == "--":
            return [*done, argument, *rest]
        if name not in options or options[name].is_flag:
            done.append(argument)
        elif (typed := value if joined else next(rest, None)) is None:
            done.append(name)
        else:
            done += [name, _english_value(context, options[name], typed)]
    return done


def _english_value(context: Context, option: TyperOption, typed: str) -> str:
    name = flag(option)
    choices = help_page.declared_choices(option) or [*translation.catalogue().values.get(name, ())]
    named = [choice for choice in choices if not choice.isupper()]  # N stands for any number
    if found := translation.english_value(name, typed, named):
        return found
    if typed and named and named == choices and not context.resilient_parsing:
        raise unknown_value(name, typed, choices)
    return typed


def _bad_parameter(error: exceptions.BadParameter) -> Message:
    parameter = error.param
    assert isinstance(parameter, Parameter)
    name = name_of(parameter)
    if isinstance(error, exceptions.MissingParameter):
        return Message(f"usage.missing_{parameter.param_type_name}", name=name)
    kind = parameter.type_descriptor.annotation
    if kind in (int, list[int]):
        least, most = parameter.min, parameter.max
        bounds = "_least" * (least is not None) + "_most" * (most is not None)
        return Message(f"usage.integer{bounds}", name=name, least=least, most=most)
    return Message("usage.bad_path" if kind in (Path, list[Path]) else "usage.bad_value", name=name)


def _suggesting(problem: Message, near: list[str]) -> Message:
    return Message("usage.suggestion", problem=problem, near=", ".join(near)) if near else problem


def _mistake(context: Context, problem: Message) -> SlovoError:
    command, synopsis = context.command_path, help_page.synopsis(context)
    return SlovoError("usage.mistake", problem=problem, command=command, synopsis=synopsis)
