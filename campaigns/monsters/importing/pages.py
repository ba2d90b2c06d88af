"""Upload, preview, import: the same pages for a GM's own bestiary and, in admin, the shared one."""

from contextlib import nullcontext
from dataclasses import dataclass, field
from typing import Any, cast

from django.contrib import messages
from django.contrib.auth.models import User
from django.core.paginator import Page, Paginator
from django.db import transaction
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _

from campaigns.models import Campaign
from campaigns.monsters.importing import uploads
from campaigns.monsters.importing.forms import (
    FileOrPasteForm,
    ImportForm,
    RecordForm,
    UnarmoredForm,
)
from campaigns.monsters.importing.storing import Namesakes, store
from campaigns.monsters.models import Upload, UploadedMonster
from campaigns.refusals import sentence
from campaigns.writing import writing
from combat.errors import Refusal

PAGE_SIZE = 25


@dataclass(frozen=True)
class Shelf:
    """The bestiary that is being filled: the shared one, unless it is reached from a campaign."""

    url: str
    base_template: str
    campaign: Campaign | None = None
    may_replace: bool = True
    context: dict[str, Any] = field(default_factory=dict)

    @property
    def owner_id(self) -> int | None:
        return self.campaign.owner_id if self.campaign else None

    def preview_url(self, upload: Upload) -> str:
        return f"{self.url}upload/{upload.pk}/"

    def uploads_by(self, request: HttpRequest) -> QuerySet[Upload]:
        mine = Upload.objects.filter(uploader=request.user.pk, shared=not self.campaign)
        return mine.defer("content")

    def render(self, request: HttpRequest, name: str, **context: Any) -> HttpResponse:
        context |= {**self.context, "shelf": self, "campaign": self.campaign}
        return render(request, f"monsters/importing/{name}.html", context)


def take_upload(request: HttpRequest, shelf: Shelf) -> HttpResponse:
    form = FileOrPasteForm(request.POST or None, request.FILES or None)
    if form.is_valid():
        upload = Upload(
            uploader=cast(User, request.user),
            shared=not shelf.campaign,
            file_name=form.chosen_file.name or "" if form.chosen_file else "",
            content=form.content(),
        )
        try:
            uploads.read(upload, shelf.campaign.unarmored if shelf.campaign else None)
            return redirect(shelf.preview_url(upload))
        except Refusal as refusal:
            form.add_error(form.used_field, sentence(refusal))
    return shelf.render(request, "upload", form=form, unfinished=shelf.uploads_by(request))


def preview_upload(request: HttpRequest, shelf: Shelf, upload_id: int) -> HttpResponse:
    upload = shelf.uploads_by(request).filter(pk=upload_id).first()
    if upload is None:
        messages.info(request, _("That import has been finished, cancelled or left for too long."))
        return redirect(shelf.url)
    if "cancel" in request.POST:
        return _give_back(request, shelf, upload)
    if upload.question:
        return _ask(request, shelf, upload)
    preview = Preview(shelf, upload, request.POST or None, request.GET.get("page"))
    if request.POST and preview.save_fixes():
        if "import" in request.POST:
            return _import(request, shelf, upload, preview.form.cleaned_data)
        # The choices travel in the address from page to page.
        choices = QueryDict(mutable=True)
        choices.update({**preview.form.cleaned_data, "page": request.POST.get("page", "1")})
        return redirect(f"{request.path}?{choices.urlencode()}")
    preview.form.initial = request.GET.dict()
    return shelf.render(request, "preview", upload=upload, preview=preview)


class Preview:
    """One page of an upload, with what needs checking first. Only changed rows need be posted."""

    def __init__(
        self, shelf: Shelf, upload: Upload, data: QueryDict | None, number: str | None
    ) -> None:
        self.form = ImportForm(data, shelf.may_replace)
        namesakes = Namesakes(shelf.owner_id)
        everyone = list(upload.monsters.values_list("name", "source", "marked"))
        self.count = len(everyone)
        self.marked = sum(marked for name, source, marked in everyone)
        self.already_there = sum(namesakes.has(name, source) for name, source, __ in everyone)
        # What was skipped is listed alongside, and may be the longer list.
        places = range(max(self.count, len(upload.skipped)))
        self.page: Page[int] = Paginator(places, PAGE_SIZE).get_page(number)
        shown = slice((self.page.number - 1) * PAGE_SIZE, self.page.number * PAGE_SIZE)
        self.skipped = upload.skipped[shown]
        self.rows = {
            row: RecordForm(
                data,
                uploads.held(row),
                row.checks,
                prefix=f"m{row.pk}",
                unarmored=shelf.campaign.descending_from if shelf.campaign else None,
                left_out=row.left_out,
                already_there=namesakes.has(row.name, row.source),
            )
            for row in upload.monsters.all()[shown]
        }

    def save_fixes(self) -> bool:
        posted = {row: form for row, form in self.rows.items() if form.is_bound}
        if not self.form.is_valid() or any(f.errors and not f.is_left_out for f in posted.values()):
            return False
        for row, form in posted.items():
            row.left_out = form.is_left_out
            uploads.hold(row, form.record if form.errors else form.fixed())
        UploadedMonster.objects.bulk_update(posted, ["left_out", "name", "record"])
        return True


def _ask(request: HttpRequest, shelf: Shelf, upload: Upload) -> HttpResponse:
    answer = UnarmoredForm(request.POST)
    if not answer.is_valid():
        return shelf.render(request, "ask", upload=upload)
    if shelf.campaign:
        answer.remember(shelf.campaign)
    try:
        uploads.read(upload, answer.cleaned_data["unarmored"])
    except Refusal as refusal:
        messages.error(request, sentence(refusal))
        return _give_back(request, shelf, upload)
    return redirect(request.path)


def _give_back(request: HttpRequest, shelf: Shelf, upload: Upload) -> HttpResponse:
    pasted = "" if upload.file_name else bytes(upload.content).decode()
    uploads.discard(upload)
    form = FileOrPasteForm(initial={"text": pasted})
    return shelf.render(request, "upload", form=form, unfinished=shelf.uploads_by(request))


def _import(
    request: HttpRequest, shelf: Shelf, upload: Upload, choices: dict[str, str]
) -> HttpResponse:
    records = uploads.wanted(upload, choices["source"])
    with writing(shelf.campaign) if shelf.campaign else nullcontext(), transaction.atomic():
        if uploads.discard(upload):  # A second click finds it gone.
            stored = store(records, shelf.owner_id, choices["existing"])
        else:
            return redirect(shelf.url)
    messages.success(request, str(stored))
    return redirect(shelf.url)
